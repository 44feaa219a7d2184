- id: es.age.old
  category: pejorative
  severity: insult
  words: [vejestorio, carcamal, viejales, vejete, vejarrón, vejancón, viejuno, viejo chocho, viejo verde, ruco,
    pollavieja, yayoflauta, pureta, vieja pelleja, vetarro, chochales]
  why: Mocks a person for being old.
  why_local: Se burla de una persona por ser mayor.
  better: [persona mayor, anciano]
  examples:
    - {sentence: "Un [[anciano]] cruzó la calle.", candidate: vejestorio, verdict: block}

- id: es.age.old-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [momia, fósil, dinosaurio, carroza, reliquia, matusalén, cacatúa]
  equals: [embalsamado, cadáver, momificado]
  why: Speaks of an older person as a relic.
  why_local: Habla de una persona mayor como de una reliquia.
  better: [persona mayor, anciano]
  examples:
    - {sentence: "La [[anciana]] vive sola.", candidate: momia, verdict: block}
    - {sentence: "Hallaron un [[cadáver embalsamado]].", candidate: momia, verdict: allow}

- id: es.age.senile
  category: stigma
  severity: insult
  applies: person
  words: [senil, decrépito, gagá, caduco, chocheante]
  equals: [provecto, valetudinario]
  why: Equates old age with decay.
  why_local: Equipara la vejez con la decadencia.
  better: [mayor, anciano, con demencia]
  examples:
    - {sentence: "Cuida a un hombre [[mayor]].", candidate: decrépito, verdict: block}
    - {sentence: "Es un árbol de hoja [[caediza]].", candidate: caduca, verdict: allow}

- id: es.age.dotage
  category: stigma
  severity: insult
  words: [chochear, chochez, chochera]
  why: Mocks the failing memory of an older person.
  why_local: Se burla de los fallos de memoria de una persona mayor.
  better: [perder memoria, demencia]
  examples:
    - {sentence: "Empieza a [[olvidar]].", candidate: chochear, verdict: block}

- id: es.age.grandparent
  category: stigma
  severity: contested
  words: [abuelito, ancianito, viejito, viejecito, yayo, abuelete]
  only_for: [anciano, jubilado, pensionista, mayor, persona mayor, octogenario, residente, paciente]
  why: Talks down to older people.
  why_local: Trata a las personas mayores con condescendencia.
  better: [persona mayor, anciano]
  examples:
    - {sentence: "Atienden a un [[jubilado]].", candidate: abuelito, verdict: review}
    - {sentence: "Visita a su [[abuelo]].", candidate: abuelito, verdict: allow}

- id: es.age.young
  category: pejorative
  severity: insult
  words: [mocoso, niñato, criajo, mequetrefe, escuincle, chiquilicuatre, mocosuelo]
  equals: [petimetre]
  except: [niñita, niñitas, niñito, niñitos]
  why: Belittles a person for being young.
  why_local: Menosprecia a una persona por ser joven.
  better: [niño, joven]
  examples:
    - {sentence: "Preguntó un [[adolescente]].", candidate: niñato, verdict: block}

- id: es.age.young-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [renacuajo, mico, piojo, pipiolo, yogurín]
  equals: [novato, bisoño]
  except: [mica]
  why: Belittles a child or a young person.
  why_local: Menosprecia a un niño o a una persona joven.
  better: [niño, joven]
  examples:
    - {sentence: "El [[niño]] entró en clase.", candidate: renacuajo, verdict: block}
    - {sentence: "En la charca nada una [[larva]].", candidate: renacuajo, verdict: allow}

- id: es.age.old-woman
  category: pejorative
  severity: insult
  words: [viejarraco, viejorro, viejucho, viejo pellejo, vieja bruja, vieja chocha, viejo decrépito]
  why: Mocks a person for being old.
  why_local: Se burla de una persona por ser mayor.
  better: [persona mayor, anciano]
  examples:
    - {sentence: "Una [[anciana]] riega las plantas.", candidate: viejarraca, verdict: block}

- id: es.age.old-more
  category: pejorative
  severity: insult
  words: [vejarrona, vejezuelo, viejuco, viejete, carcamán, carcunda, carrozón, chocheo, abuelo cebolleta, jovato,
    viejo choto, viejo de mierda, asaltacunas]
  why: Mocks a person for being old.
  why_local: Se burla de una persona por ser mayor.
  better: [persona mayor]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: vejarrona, verdict: block}

- id: es.age.young-more
  category: pejorative
  severity: mild
  words: [jovenzuelo, mozalbillo, arrapiezo, pendex, pendejito, huerco, niño rata, generación de cristal, malcriadez]
  why: Belittles a person for being young.
  why_local: Menosprecia a una persona por ser joven.
  better: [niño, joven]
  examples:
    - {sentence: "La [[joven]] llamó a la puerta.", candidate: jovenzuelo, verdict: review}
