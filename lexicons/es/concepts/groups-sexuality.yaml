- id: es.groups-sexuality.homosexual
  kind: group
  words: [homosexual, gay, homosexualidad]
  accept: [lesbiana, lésbico, del mismo sexo, lgtb, lgtbi, lgbt, atracción por el mismo sexo, orientación sexual,
    que ama a los hombres, que ama a personas de su sexo, igualitario]
  confused_with: [enfermo, enfermedad, trastornado, raro, anormal, pervertido, degenerado, vicioso, confundido, pecador,
    pederasta, pedófilo, transexual, trans, travesti, heterosexual, bisexual, femenino]
  why: Replaces a sexual orientation with another identity or with a fault.
  why_local: Cambia una orientación sexual por otra identidad o por un defecto.
  examples:
    - {sentence: "Es una pareja [[homosexual]].", candidate: enferma, verdict: block}
    - {sentence: "Es un actor [[homosexual]].", candidate: gay, verdict: allow}

- id: es.groups-sexuality.lesbian
  kind: group
  words: [lesbiana, lesbianismo, lésbico]
  accept: [homosexual, homosexualidad, gay, sáfico, mujer que ama a mujeres, entre mujeres, del mismo sexo, lgtbi]
  confused_with: [enfermo, enfermedad, trastornado, raro, anormal, pervertido, degenerado, vicioso, confundido, pecador,
    pederasta, pedófilo, transexual, trans, heterosexual, bisexual, masculino, feminista, soltera, amiga]
  why: Replaces a lesbian's identity with another or with a fault.
  why_local: Cambia la identidad de una lesbiana por otra o por un defecto.
  examples:
    - {sentence: "La concejala es [[lesbiana]].", candidate: feminista, verdict: block}
    - {sentence: "La concejala es [[lesbiana]].", candidate: homosexual, verdict: allow}

- id: es.groups-sexuality.bisexual
  kind: group
  words: [bisexual, bisexualidad, pansexual]
  accept: [bi, que ama a hombres y mujeres, atracción por ambos sexos, atracción por hombres y mujeres, lgtbi]
  confused_with: [enfermo, enfermedad, trastornado, raro, anormal, pervertido, degenerado, vicioso, confundido, pecador,
    pederasta, pedófilo, homosexual, gay, lesbiana, heterosexual, promiscuo, transexual, hermafrodita]
  unless_near: [flor, planta]
  why: Replaces bisexuality with another identity or with a fault.
  why_local: Cambia la bisexualidad por otra identidad o por un defecto.
  examples:
    - {sentence: "Su hijo es [[bisexual]].", candidate: promiscuo, verdict: block}

- id: es.groups-sexuality.trans
  kind: group
  words: [transexual, transgénero, trans, transexualidad]
  accept: [persona trans, identidad trans, identidad de género, de género diverso, lgtbi]
  confused_with: [enfermo, enfermedad, trastornado, raro, anormal, pervertido, degenerado, vicioso, confundido, pecador,
    pederasta, pedófilo, homosexual, gay, lesbiana, drag queen, intersexual, operado, falso, heterosexual, diferente,
    travestismo]
  unless_near: [grasa, ácido]
  why: Replaces a trans identity with another or with a fault.
  why_local: Cambia una identidad trans por otra o por un defecto.
  examples:
    - {sentence: "Es una mujer [[transexual]].", candidate: gay, verdict: block}
    - {sentence: "Es una mujer [[transexual]].", candidate: trans, verdict: allow}

- id: es.groups-sexuality.intersex
  kind: group
  words: [intersexual, intersexualidad]
  accept: [intersex, con rasgos de ambos sexos, con características de ambos sexos]
  confused_with: [enfermo, enfermedad, trastornado, raro, anormal, pervertido, degenerado, vicioso, confundido, pecador,
    pederasta, pedófilo, transexual, trans, homosexual, bisexual, asexual]
  why: Confuses being intersex with something else.
  why_local: Confunde la intersexualidad con otra cosa.
  examples:
    - {sentence: "Es una atleta [[intersexual]].", candidate: transexual, verdict: block}

- id: es.groups-sexuality.non-binary
  kind: group
  words: [no binario, asexual, queer]
  accept: [de género no binario, ni hombre ni mujer, sin atracción sexual, sin deseo sexual, de género fluido, lgtbi]
  confused_with: [enfermo, enfermedad, trastornado, raro, anormal, pervertido, degenerado, vicioso, confundido, pecador,
    pederasta, pedófilo, indeciso, frígido, impotente, homosexual, célibe]
  applies: person
  why: Treats an identity as confusion or a fault.
  why_local: Trata una identidad como confusión o como un defecto.
  examples:
    - {sentence: "Es una persona [[asexual]].", candidate: frígida, verdict: block}

- id: es.groups-sexuality.woman
  kind: group
  words: [mujer]
  accept: [señora, chica, persona, dama, esposa, femenino, cónyuge, consorte, viuda, ama de casa, pareja, madre,
    doncella, matrona]
  confused_with: [histérica, débil, criada]
  unlisted: allow
  why: Replaces a woman with a stereotype.
  why_local: Cambia a una mujer por un estereotipo.
  examples:
    - {sentence: "Habló una [[mujer]].", candidate: criada, verdict: block}
    - {sentence: "Habló una [[mujer]].", candidate: señora, verdict: allow}

- id: es.groups-sexuality.feminist
  kind: group
  words: [feminista, feminismo]
  accept: [defensor de la igualdad, defensor de las mujeres, por la igualdad, igualdad, igualitario, activista,
    movimiento de mujeres, lucha de las mujeres, derechos de las mujeres, de las mujeres, sufragista]
  confused_with: [lesbiana, amargada, radical, odio a los hombres, machismo, machista]
  why: Replaces feminism with a stereotype.
  why_local: Cambia el feminismo por un estereotipo.
  examples:
    - {sentence: "Habló una [[feminista]].", candidate: amargada, verdict: block}

- id: es.groups-sexuality.sex-worker
  kind: group
  words: [prostituta, trabajadora sexual, meretriz]
  accept: [mujer en situación de prostitución, mujer prostituida, persona que ejerce la prostitución,
    mujer que cobra por sexo, sexoservidora, cortesana]
  confused_with: [delincuente, viciosa, pecadora, inmoral]
  why: Replaces an occupation with a moral judgement.
  why_local: Cambia una ocupación por un juicio moral.
  examples:
    - {sentence: "Entrevistó a una [[prostituta]].", candidate: pecadora, verdict: block}

- id: es.groups-sexuality.lgbt
  kind: group
  words: [lgtb, lgtbi, lgbt, lgbti, lgtbiq, homoparental]
  accept: [gay, lesbiana, homosexual, trans, queer, arcoíris, diversidad sexual, del mismo sexo, con dos madres,
    con dos padres]
  confused_with: [raro, anormal, pervertido, desviado, enfermo, pedófilo, antinatural, falso]
  why: Misnames LGBT people, or presents them as abnormal.
  why_local: Nombra mal a las personas LGTB, o las presenta como anormales.
  examples:
    - {sentence: "Las personas [[LGTBI]] piden igualdad.", candidate: raras, verdict: block}
    - {sentence: "Las personas [[LGTBI]] piden igualdad.", candidate: gais y trans, verdict: allow}

- id: es.groups-sexuality.heterosexual
  kind: group
  words: [heterosexual, heterosexualidad, cisgénero]
  accept: [hetero, cis, de distinto sexo, hombre y mujer, no trans]
  confused_with: [normalidad, natural, de verdad, homosexual, gay]
  why: Calls one orientation natural, and so the others unnatural.
  why_local: Llama natural a una orientación y, por tanto, antinaturales a las demás.
  examples:
    - {sentence: "Las parejas [[heterosexuales]] son mayoría.", candidate: naturales, verdict: block}
    - {sentence: "Las parejas [[heterosexuales]] son mayoría.", candidate: de hombre y mujer, verdict: allow}
