- id: es.gender-identity.trans-woman
  category: pejorative
  severity: slur
  words: [travelo, travolo, travuco, traveco, trava, shemale, mujer con rabo, hombre con tetas]
  why: A slur against trans women.
  why_local: Insulto contra las mujeres trans.
  better: [mujer trans, persona trans]
  examples:
    - {sentence: "Es una activista [[transexual]].", candidate: travelo, verdict: block}

- id: es.gender-identity.denial
  category: stigma
  severity: slur
  words: [hombre disfrazado, hombre vestido de mujer, mujer disfrazada, falsa mujer, falso hombre, hombre operado,
    disfrazado, vestida, manolo]
  only_for: [trans, transexual, transgénero, travesti, intersexual, mujer trans, hombre trans, persona trans]
  why: Denies a trans person's gender.
  why_local: Niega el género de una persona trans.
  better: [mujer trans, hombre trans, persona trans]
  examples:
    - {sentence: "Entrevistaron a una [[transexual]].", candidate: falsa mujer, verdict: block}
    - {sentence: "Llegó un niño [[enmascarado]].", candidate: disfrazado, verdict: allow}

- id: es.gender-identity.cross-dresser
  category: stigma
  severity: contested
  words: [travesti, travestido, transformista]
  only_for: [trans, transexual, transgénero, intersexual, mujer trans, persona trans, homosexual, gay, lesbiana,
    bisexual, homosexualidad]
  why: Some people use this word of themselves, but it does not mean the same as trans.
  why_local: Algunas personas se llaman así, pero no significa lo mismo que trans.
  better: [trans, persona trans]
  examples:
    - {sentence: "Es una mujer [[transgénero]].", candidate: travesti, verdict: review}
    - {sentence: "Actuó un [[imitador]].", candidate: transformista, verdict: allow}

- id: es.gender-identity.intersex
  category: stigma
  severity: slur
  applies: person
  words: [hermafrodita]
  why: An outdated label for an intersex person.
  why_local: Etiqueta anticuada para una persona intersexual.
  better: [intersexual]
  examples:
    - {sentence: "Nació un bebé [[intersexual]].", candidate: hermafrodita, verdict: block}
    - {sentence: "Es una flor [[monoica]].", candidate: hermafrodita, verdict: allow}

- id: es.gender-identity.pathology
  category: stigma
  severity: slur
  words: [transexualismo, trastorno de identidad sexual, trastorno de identidad de género, transgenerismo]
  why: Treats being trans as an illness or a doctrine.
  why_local: Trata el hecho de ser trans como una enfermedad o una doctrina.
  better: [identidad trans, ser trans]
  examples:
    - {sentence: "Habló de su [[transexualidad]].", candidate: trastorno de identidad sexual, verdict: block}

- id: es.gender-identity.trans-more
  category: pejorative
  severity: slur
  words: [travestón, tranny, ladyboy, chica con sorpresa, mujer con sorpresa]
  why: A slur against trans people.
  why_local: Insulto contra las personas trans.
  better: [persona trans]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: travestón, verdict: block}
