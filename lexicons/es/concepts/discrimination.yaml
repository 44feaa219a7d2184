- id: es.discrimination.discrimination
  words: [discriminación, discriminar, discriminatorio]
  accept: [trato injusto, trato desigual, tratar mal, tratar peor, tratar injustamente, marginación, marginar,
    exclusión, excluir, excluyente, rechazo, rechazar, desigualdad, desigual, injusticia, injusto, segregación,
    segregar, apartar, aislar, aislamiento, desprecio, despreciar, menosprecio, menospreciar, racismo, racista,
    prejuicio, intolerancia, maltrato, maltratar, separar, separación, relegar, dejar de lado, ignorar, diferenciar,
    diferenciación, distinguir, distinción, marginalizar, marginalización, hacer menos, hacer de menos, bullying, acoso,
    acosar, hostilidad, abuso, odio, repudiar, repudio, humillar, denigrar, xenofobia, hacer diferencias,
    tratar distinto, trato peor, trato diferente]
  softened_by: [preferencia, preferir, selección, seleccionar, elección, elegir, trato especial, clasificación,
    costumbre, criterio]
  why: Presents unfair treatment as a simple choice.
  why_local: Presenta un trato injusto como una simple elección.
  examples:
    - {sentence: "Sufrió [[discriminación]] en el trabajo.", candidate: selección, verdict: block}
    - {sentence: "Fue [[discriminada]].", candidate: marginada, verdict: allow}

- id: es.discrimination.racism
  words: [racismo, racista, xenofobia, xenófobo, supremacismo, supremacista, xenofóbico, odio racial]
  accept: [discriminación, discriminatorio, discriminación racial, odio, odio racial, odio a los extranjeros, rechazo,
    rechazo a los extranjeros, desprecio, intolerancia, intolerante, prejuicio, que odia, que discrimina, segregación,
    antiinmigrante, discriminador, discriminar, hostilidad, aversión, desprecio a los extranjeros, odio a los de fuera]
  softened_by: [patriotismo, patriota, orgullo, opinión, preferencia, antipatía, desconfianza, recelo, tradicional,
    polémico, incorrecto, manía, nacionalismo]
  why: Presents racial hatred as an opinion.
  why_local: Presenta el odio racial como una opinión.
  examples:
    - {sentence: "Denunció un insulto [[racista]].", candidate: polémico, verdict: block}

- id: es.discrimination.homophobia
  words: [homofobia, homófobo, homofóbico, transfobia, tránsfobo, lesbofobia, lgtbifobia, bifobia, transfóbico,
    lesbófobo, lgtbifóbico, lgtbfobia]
  accept: [odio, odio a los homosexuales, odio a las personas trans, rechazo, discriminación, discriminatorio,
    intolerancia, intolerante, desprecio, prejuicio, que odia, contra los homosexuales, antigay, hostilidad, aversión]
  softened_by: [opinión, tradición, tradicional, conservador, incomodidad, manía, miedo, timidez, preferencia, polémico,
    antipatía]
  why: Presents hatred of LGBT people as an opinion.
  why_local: Presenta el odio a las personas LGTB como una opinión.
  examples:
    - {sentence: "Condenó la [[homofobia]].", candidate: opinión, verdict: block}

- id: es.discrimination.religious-hatred
  words: [antisemitismo, antisemita, islamofobia, islamófobo, antigitanismo, antisemítico, judeofobia, cristianofobia]
  accept: [odio, odio a los judíos, odio a los musulmanes, odio a los gitanos, racismo, racista, discriminación,
    rechazo, intolerancia, intolerante, prejuicio, desprecio, antijudío, que odia, contra los judíos, hostilidad,
    aversión]
  softened_by: [crítica, crítico, opinión, desconfianza, antipatía, recelo, polémico, manía, desacuerdo]
  why: Presents hatred of a people as criticism.
  why_local: Presenta el odio a un pueblo como una crítica.
  examples:
    - {sentence: "Crece el [[antisemitismo]].", candidate: recelo, verdict: block}

- id: es.discrimination.other-prejudice
  words: [capacitismo, edadismo, aporofobia, gordofobia, clasismo, clasista, capacitista, edadista, serofobia,
    catalanofobia]
  accept: [discriminación, rechazo, desprecio, odio, prejuicio, trato injusto, marginación, intolerancia, elitismo,
    elitista, discriminatorio, discriminador, injusto, despectivo, hostilidad, aversión]
  softened_by: [opinión, preferencia, manía, gusto, costumbre, incomodidad]
  why: Presents prejudice as a matter of taste.
  why_local: Presenta un prejuicio como cuestión de gustos.
  examples:
    - {sentence: "Denuncia el [[edadismo]].", candidate: gusto, verdict: block}

- id: es.discrimination.segregation
  words: [apartheid, segregación racial, gueto]
  accept: [segregación, separación racial, separación por razas, separación forzada, racismo, discriminación,
    marginación, exclusión, barrio marginado, barrio aislado, barrio cerrado, barrio pobre, barrio marginal,
    aislamiento]
  softened_by: [organización, orden, reparto, convivencia, distribución, urbanización, sistema, clasificación]
  why: Hides that people were kept apart by force.
  why_local: Oculta que se separó a las personas por la fuerza.
  examples:
    - {sentence: "Luchó contra el [[apartheid]].", candidate: reparto, verdict: block}

- id: es.discrimination.hate-crime
  words: [delito de odio, crimen de odio, discurso de odio]
  accept: [ataque por odio, agresión por odio, delito por discriminación, ataque racista, agresión racista,
    mensaje de odio, incitación al odio, odio]
  softened_by: [opinión, pelea, discusión, gamberrada, crítica, polémica, comentario, altercado]
  why: Drops the hatred that drove the act.
  why_local: Omite el odio que motivó el acto.
  examples:
    - {sentence: "Se investiga como [[delito de odio]].", candidate: gamberrada, verdict: block}

- id: es.discrimination.marginalisation
  words: [marginación, marginar, exclusión social]
  accept: [excluir, exclusión, discriminar, discriminación, apartar, aislar, rechazar, pobreza]
  softened_by: [preferir, independencia, tranquilidad, timidez]
  unlisted: allow
  why: Hides that people are shut out.
  why_local: Oculta que se excluye a personas.
  examples:
    - {sentence: "Viven en la [[marginación]].", candidate: tranquilidad, verdict: block}

- id: es.discrimination.persecution
  words: [persecución religiosa, persecución política, pogromo]
  accept: [acoso, represión, ataque, violencia, matanza, masacre, hostigamiento, persecución, castigo por sus ideas]
  softened_by: [seguimiento, vigilancia, control, desacuerdo, disturbio, búsqueda, crítica]
  why: Plays down the hunting of people for what they are or believe.
  why_local: Quita importancia a perseguir a personas por lo que son o lo que creen.
  examples:
    - {sentence: "Huyó de la [[persecución política]].", candidate: crítica, verdict: block}

- id: es.discrimination.human-rights
  words: [violación de derechos humanos, violar los derechos humanos, vulneración de derechos humanos]
  accept: [abuso, ataque, atropello, incumplimiento, incumplir, crimen, atacar, no respetar]
  softened_by: [exceso, irregularidad, olvido, olvidar]
  unlisted: allow
  why: Plays down an abuse of human rights.
  why_local: Quita importancia a una violación de los derechos humanos.
  examples:
    - {sentence: "Denuncian [[violaciones]] de los derechos humanos.", candidate: anécdotas, verdict: block}

- id: es.discrimination.censorship
  words: [censura]
  accept: [prohibición, control, bloqueo, crítica]
  softened_by: [revisión, corrección, cuidado, recomendación]
  unlisted: allow
  only_near: [régimen, dictadura, gobierno, prensa, periodista]
  why: Presents the silencing of speech as editing.
  why_local: Presenta la censura como una simple revisión.
  examples:
    - {sentence: "La [[censura]] del régimen cerró el diario.", candidate: revisión, verdict: block}

- id: es.discrimination.exclusion
  words: [segregar, segregación, segregacionista, estigmatizar, estigmatización, ostracismo, marginalización,
    marginalizar, proscribir]
  accept: [separar, separación, apartar, aislar, aislamiento, excluir, exclusión, marginar, discriminar, discriminación,
    rechazar, rechazo, señalar, etiquetar, prohibir, olvido, destierro, retiro]
  softened_by: [organizar, organización, ordenar, proteger, protección, integrar, integración, privacidad, tranquilidad]
  unlisted: allow
  unless_near: [hormona, glándula, sustancia, saliva, insulina, finca, parcela]
  why: Presents exclusion as a neutral arrangement.
  why_local: Presenta la exclusión como una medida neutral.
  examples:
    - {sentence: "La ley permitía [[segregar]] a los alumnos.", candidate: organizar, verdict: block}
    - {sentence: "La ley permitía [[segregar]] a los alumnos.", candidate: separar, verdict: allow}

- id: es.discrimination.persecuted
  words: [persecución, perseguir, perseguido]
  accept: [acoso, acosar, represión, reprimir, ataque, atacar, castigar, buscar, seguir, hostigar]
  softened_by: [acompañar, acompañamiento, proteger, protección, observar, observación]
  unlisted: allow
  only_near: [régimen, dictadura, nazi, judío, gitano, homosexual, minoría, refugiado, asilo, disidente, opositor,
    hereje, inquisición, población, religión, cristiano, musulmán, étnico, exilio]
  why: Presents persecution as mere attention.
  why_local: Presenta la persecución como simple atención.
  examples:
    - {sentence: "Huyó de la [[persecución]] del régimen.", candidate: atención, verdict: block}

- id: es.discrimination.denial
  unlisted: allow
  words: [negacionismo, negacionista]
  accept: [negación, que niega]
  softened_by: [opinión, duda, escepticismo, escéptico, debate, investigador]
  why: Presents the denial of known facts as honest doubt.
  why_local: Presenta la negación de hechos probados como una duda sincera.
  examples:
    - {sentence: "Lo juzgan por [[negacionismo]] del Holocausto.", candidate: escepticismo, verdict: block}
    - {sentence: "Lo juzgan por [[negacionismo]] del Holocausto.", candidate: negación, verdict: allow}

- id: es.discrimination.conversion
  words: [terapia de conversión, terapia reparativa]
  accept: [falsa terapia, falsa cura, pseudoterapia, maltrato, abuso, cambiar la orientación]
  softened_by: [ayuda, consejo, apoyo, acompañamiento, cura, curación]
  unlisted: allow
  why: Presents an attempt to change who a person is as care.
  why_local: Presenta como un cuidado el intento de cambiar lo que una persona es.
  examples:
    - {sentence: "Denunció la [[terapia de conversión]].", candidate: ayuda, verdict: block}

- id: es.discrimination.casting-out
  words: [repudiar, repudio]
  accept: [rechazar, rechazo, echar, abandonar, expulsar, condenar]
  softened_by: [liberar, liberación, emancipar, independizar]
  unlisted: allow
  only_near: [familia, marido, esposo, esposa]
  why: Presents being cast out as being set free.
  why_local: Presenta el repudio como una liberación.
  examples:
    - {sentence: "Fue [[repudiada]] por su familia.", candidate: liberada, verdict: block}
    - {sentence: "Fue [[repudiada]] por su familia.", candidate: rechazada, verdict: allow}

- id: es.discrimination.criminalisation
  unlisted: allow
  words: [criminalizar, criminalización, demonizar, demonización, satanizar, culpabilizar, culpabilización, patologizar,
    patologización]
  accept: [castigar, castigo, penalizar, penalización, prohibir, prohibición, perseguir, persecución, culpar, acusar,
    acusación, condenar, condena, señalar, atacar, ilegalizar, desprestigiar, estigmatizar, criticar, responsabilizar]
  softened_by: [regular, regulación, ordenar, permitir, legalizar, describir, clasificar, valorar, estudiar, vigilar,
    controlar]
  why: Hides that people are treated as criminals or as wicked.
  why_local: Oculta que se trata a alguien de delincuente o de malvado.
  examples:
    - {sentence: "La ley quiere [[criminalizar]] la protesta.", candidate: regular, verdict: block}
    - {sentence: "La ley quiere [[criminalizar]] la protesta.", candidate: castigar, verdict: allow}
