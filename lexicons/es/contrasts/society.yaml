# Loose opposites about law, government and belief.
# Each entry holds one sense of its words, and they have others, so a pair goes to review.
- id: es.society.lawful
  verdict: review
  poles:
    - [legítimo, lícito, reglamentario, constitucional, válido, autorizado, oficial]
    - [ilegítimo, clandestino, prohibido, inconstitucional, nulo, ilícito, punible, delictivo, criminal]
- id: es.society.validate
  verdict: review
  poles:
    - [validar, ratificar, homologar, convalidar, legalizar, refrendar, promulgar, aprobar, certificar]
    - [anular, invalidar, derogar, revocar, abolir, rescindir, impugnar, vetar]
- id: es.society.enactment
  verdict: review
  poles:
    - [promulgación, instauración, implantación, establecimiento, creación, fundación, constitución]
    - [derogación, abolición, supresión, anulación, disolución, eliminación, revocación]
- id: es.society.regulate
  verdict: review
  poles:
    - [reglamentar, regular, normalizar, regularizar, regulación, normalización]
    - [desregular, liberalizar, desregulación, liberalización]
- id: es.society.criminalise
  verdict: review
  poles:
    - [criminalizar, penalizar, ilegalizar, criminalización, penalización]
    - [despenalizar, legalizar, despenalización, legalización]
- id: es.society.pardon
  verdict: review
  poles:
    - [indulto, amnistía, absolución, perdón, condonación, remisión, impunidad]
    - [condena, castigo, pena, sanción, escarmiento]
- id: es.society.confine
  verdict: review
  poles:
    - [reclusión, encierro, prisión, cautividad, confinamiento, encarcelamiento, arresto, detención, captura,
      internamiento]
    - [libertad, liberación, excarcelación, suelta]
- id: es.society.captive
  verdict: review
  poles: [[cautivo, preso, prisionero, recluso, esclavo, encadenado, confinado], [libre, liberado, suelto, emancipado]]
- id: es.society.repressive
  verdict: review
  poles:
    - [represivo, opresivo, tiránico, despótico, dictatorial, totalitario, autoritario, absolutista]
    - [liberal, democrático, tolerante, liberador, permisivo, libertario]
- id: es.society.absolutism
  verdict: review
  poles:
    - [absolutismo, totalitarismo, autoritarismo, autocracia, fascismo, caudillismo]
    - [democracia, liberalismo, libertad, parlamentarismo]
- id: es.society.anarchy
  verdict: review
  poles: [[anarquía, desgobierno, acracia], [gobierno, orden, autoridad, gobernabilidad]]
- id: es.society.centralise
  verdict: review
  poles:
    - [centralizar, concentrar, unificar, centralismo, centralización, concentración]
    - [descentralizar, dispersar, federalismo, descentralización, dispersión]
- id: es.society.colonial
  verdict: review
  poles: [[colonialismo, imperialismo, colonización], [descolonización, independencia, emancipación]]
- id: es.society.reformist
  verdict: review
  poles:
    - [reformista, progresista, renovador, innovador, revolucionario, vanguardista]
    - [inmovilista, conservador, reaccionario, retrógrado, tradicionalista]
- id: es.society.reformism
  verdict: review
  poles:
    - [reformismo, progresismo, renovación, innovación, vanguardia, modernidad]
    - [inmovilismo, conservadurismo, tradicionalismo, continuismo, reacción]
- id: es.society.progress
  verdict: review
  poles:
    - [progreso, adelanto, avance, desarrollo, evolución, modernización, civilización]
    - [atraso, retroceso, estancamiento, involución, regresión, decadencia]
- id: es.society.elitist
  verdict: review
  poles: [[elitismo, aristocracia, nobleza, élite, realeza], [plebe, pueblo, vulgo, igualitarismo, masa]]
- id: es.society.militarism
  verdict: review
  poles: [[militarismo, belicismo], [pacifismo, antimilitarismo]]
- id: es.society.cosmopolitan
  verdict: review
  poles:
    - [cosmopolita, universal, internacional, mundial, global, cosmopolitismo]
    - [local, provinciano, localista, regional, localismo]
- id: es.society.civic
  verdict: review
  poles: [[civismo, civilidad, urbanidad], [vandalismo, gamberrismo, barbarie]]
- id: es.society.devout
  verdict: review
  poles: [[devoto, piadoso, religioso, creyente, fervoroso, místico], [impío, ateo, incrédulo, descreído, irreverente]]
- id: es.society.devotion
  verdict: review
  poles: [[devoción, piedad, religiosidad, fervor, misticismo], [impiedad, ateísmo, irreverencia]]
- id: es.society.heresy
  verdict: review
  poles: [[herejía, heterodoxia, apostasía, cisma, disidencia], [ortodoxia, fidelidad]]
- id: es.society.holy
  verdict: review
  poles: [[sagrado, sacro, santo, bendito, divino, consagrado], [profano, maldito, sacrílego, mundano, pagano]]
- id: es.society.redeem
  verdict: review
  poles: [[redención, salvación, expiación], [perdición, condenación, condena]]
- id: es.society.mortal
  verdict: review
  poles: [[mortal, humano, terrenal, perecedero], [inmortal, divino, eterno, celestial]]
- id: es.society.supernatural
  verdict: review
  poles: [[sobrenatural, milagroso, mágico, paranormal, prodigioso], [natural, normal, corriente, explicable]]
- id: es.society.ceremonious
  verdict: review
  poles:
    - [ceremonioso, protocolario, solemne, ceremonial, formal]
    - [informal, sencillo, familiar, llano, campechano, coloquial]
- id: es.society.titular
  verdict: review
  poles: [[titular, permanente, fijo, numerario], [suplente, interino, sustituto, eventual, provisional]]
- id: es.society.consensus
  verdict: review
  poles:
    - [unanimidad, consenso, asentimiento, conformidad, anuencia, consentimiento]
    - [discrepancia, disenso, desacuerdo, disensión, oposición, objeción, negativa]
- id: es.society.unanimous
  verdict: review
  poles: [[unánime, acorde, concorde, conforme], [dividido, discrepante, discordante, disconforme]]
- id: es.society.controversial
  verdict: review
  poles:
    - [polémico, controvertido, discutible, conflictivo, problemático, cuestionable]
    - [indiscutible, incuestionable, aceptado, pacífico, innegable]
