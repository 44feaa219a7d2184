- id: es.orientation.gay-man
  category: pejorative
  severity: slur
  words: [maricón, marica, mariconazo, maricona, mariconcete, maricueca, marico, maricotas, mariposón, amariconado,
    locaza]
  why: A slur against gay men.
  why_local: Insulto contra los hombres gais.
  better: [gay, homosexual]
  examples:
    - {sentence: "Su hermano es [[homosexual]].", candidate: maricón, verdict: block}

- id: es.orientation.gay-man-old
  category: pejorative
  severity: slur
  words: [sarasa, bujarrón, bujarra, julandrón, julay, sodomita]
  why: An old slur against gay men.
  why_local: Insulto antiguo contra los hombres gais.
  better: [gay, homosexual]
  examples:
    - {sentence: "El poeta era [[homosexual]].", candidate: sarasa, verdict: block}

- id: es.orientation.gay-man-america
  category: pejorative
  severity: slur
  words: [joto, cacorro, mayate, colipato, cundango, trolo, jotolón, jotito, mariquetas, tragaleche]
  except: [jota, jotas]
  why: A Latin American slur against gay men.
  why_local: Insulto latinoamericano contra los hombres gais.
  better: [gay, homosexual]
  examples:
    - {sentence: "Mi vecino es [[gay]].", candidate: joto, verdict: block}

- id: es.orientation.gay-man-sexual
  category: pejorative
  severity: slur
  words: [muerdealmohadas, soplanucas, chupapollas, comepollas, tragasables, lamepollas]
  why: Reduces a gay man to a sexual act.
  why_local: Reduce a un hombre gay a un acto sexual.
  better: [gay, homosexual]
  examples:
    - {sentence: "Conocí a un actor [[gay]].", candidate: muerdealmohadas, verdict: block}

- id: es.orientation.gay-man-figurative
  category: pejorative
  severity: slur
  applies: person
  words: [mariquita, mariposa, palomo cojo, maraco]
  except: [maraca, maracas]
  why: Mocks a person as homosexual or calls homosexuality a fault.
  why_local: Se burla de una persona por homosexual o trata la homosexualidad como un defecto.
  better: [gay, homosexual]
  examples:
    - {sentence: "Es un cantante [[homosexual]].", candidate: mariquita, verdict: block}
    - {sentence: "Vimos un [[insecto]] en la hoja.", candidate: mariquita, verdict: allow}

- id: es.orientation.gay-man-regional
  category: pejorative
  severity: slur
  words: [loca, pato, pájaro, puñal, cabro, hueco, cochón, playo, pargo, parcha, mostacero, trucha, rosquete, lilo,
    cherna, plumero, reinona, fleto, invertido, desviado, culero, torcido, rarito, maraco, cueco, ñaño, ganso,
    chimbombo]
  only_for: [homosexual, gay, lesbiana, bisexual, homosexualidad, trans, transexual, transgénero, travesti, intersexual]
  why: Said of a gay person, this everyday word is a slur.
  why_local: Dicha de una persona homosexual, esta palabra corriente es un insulto.
  better: [gay, homosexual]
  examples:
    - {sentence: "Su tío es [[homosexual]].", candidate: pato, verdict: block}
    - {sentence: "Un [[ánade]] nada en el lago.", candidate: pato, verdict: allow}

- id: es.orientation.gay-hint
  category: pejorative
  severity: insult
  words: [de la acera de enfrente, de la otra acera, de la cáscara amarga, perder aceite]
  only_for: [homosexual, gay, lesbiana, bisexual, homosexualidad]
  why: Hints with a sneer that someone is homosexual.
  why_local: Insinúa con burla que alguien es homosexual.
  better: [gay, homosexual, lesbiana]
  examples:
    - {sentence: "Dicen que es [[homosexual]].", candidate: de la acera de enfrente, verdict: block}
    - {sentence: "Su hijo es [[gay]].", candidate: de la otra acera, verdict: block}

- id: es.orientation.gay-act
  category: pejorative
  severity: slur
  words: [mariconada, mariconería, mariconear, mariconeo]
  why: Uses a slur against gay men to belittle a thing or an act.
  why_local: Usa un insulto contra los hombres gais para despreciar una cosa o un acto.
  better: [tontería, homosexualidad]
  examples:
    - {sentence: "Eso es una [[cursilería]].", candidate: mariconada, verdict: block}

- id: es.orientation.effeminate
  category: pejorative
  severity: insult
  applies: person
  words: [afeminado, amanerado, amujerado, nenaza]
  why: Mocks a man for not seeming masculine.
  why_local: Se burla de un hombre por no parecer masculino.
  better: [gay, delicado, sensible]
  examples:
    - {sentence: "Es un chico [[delicado]].", candidate: afeminado, verdict: block}
    - {sentence: "Tiene un estilo [[rebuscado]].", candidate: amanerado, verdict: allow}

- id: es.orientation.lesbian
  category: pejorative
  severity: slur
  words: [bollera, tortillera, marimacho, machorra, marimacha, tribada, lencha, machona, hombruna, virago]
  why: A slur against lesbians and women who do not seem feminine.
  why_local: Insulto contra las lesbianas y las mujeres que no parecen femeninas.
  better: [lesbiana, homosexual]
  examples:
    - {sentence: "Su hija es [[lesbiana]].", candidate: bollera, verdict: block}

- id: es.orientation.lesbian-regional
  category: pejorative
  severity: slur
  words: [camionera, bollo, arepera, cachapera, torta, tortilla, tijera, chancla, trailera, machota]
  only_for: [homosexual, gay, lesbiana, bisexual, homosexualidad, lésbico]
  why: Said of a lesbian, this everyday word is a slur.
  why_local: Dicha de una lesbiana, esta palabra corriente es un insulto.
  better: [lesbiana, homosexual]
  examples:
    - {sentence: "La autora es [[lesbiana]].", candidate: camionera, verdict: block}
    - {sentence: "Mi tía es [[transportista]].", candidate: camionera, verdict: allow}

- id: es.orientation.pathology
  category: stigma
  severity: slur
  words: [homosexualismo, inversión sexual, desviación sexual, desviado sexual, pecado nefando, uranista]
  why: Treats homosexuality as an illness, a sin or a doctrine.
  why_local: Trata la homosexualidad como una enfermedad, un pecado o una doctrina.
  better: [homosexualidad, orientación sexual]
  examples:
    - {sentence: "Habló de su [[homosexualidad]].", candidate: desviación sexual, verdict: block}

- id: es.orientation.bisexual
  category: pejorative
  severity: insult
  words: [vicioso, indeciso, confundido, ambidiestro, a pelo y a pluma]
  only_for: [bisexual, pansexual, asexual]
  why: Treats bisexuality as vice or confusion.
  why_local: Trata la bisexualidad como vicio o confusión.
  better: [bisexual]
  examples:
    - {sentence: "Su amigo es [[bisexual]].", candidate: vicioso, verdict: block}
    - {sentence: "El votante está [[dubitativo]].", candidate: indeciso, verdict: allow}

- id: es.orientation.gay-more
  category: pejorative
  severity: slur
  words: [mariconzón, mariconcito, maricón de mierda, mariquilla, amaricado, amariposado, adamado, bardaje, bardaja,
    bujarrona, putito, sodomítico, comeculos, muerdealmohada, soplanuca, tragasable, tragapollas, jotería, jotear,
    jotete, manflor, manflorita, marimarica, trolazo, bufarrón, bufarra, coliza, playazo, julandra, pierdeaceite,
    locuelo, gaylord]
  why: A slur against gay men.
  why_local: Insulto contra los hombres gais.
  better: [gay, homosexual]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: mariconzón, verdict: block}

- id: es.orientation.lesbian-more
  category: pejorative
  severity: slur
  words: [bollerón, bollaca, tortona, machorrona, machirrina, tribadismo, comecoños, lamecoños]
  why: A slur against lesbians.
  why_local: Insulto contra las lesbianas.
  better: [lesbiana]
  examples:
    - {sentence: "La [[vecina]] llamó a la puerta.", candidate: bollerón, verdict: block}
