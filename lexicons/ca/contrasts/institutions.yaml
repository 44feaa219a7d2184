# Institutions, procedure and political positions. Model-written.
- id: ca.institutions.outsource
  poles:
    - [externalitzar, externalització, subcontractar, subcontractació]
    - [internalitzar, internalització]
- id: ca.institutions.casualise
  poles:
    - [precari, precàriament, precarietat, precarització, temporalitat]
    - [estable, establement, estabilitat, fix]
- id: ca.institutions.regularise
  poles:
    - [regularitzar, regularització, legalitzar]
    - [il·legalitzar]
- id: ca.institutions.formalise
  poles:
    - [formalitzar, formalització, signar, subscriure, firmar]
    - [rescindir, anul·lar, anul·lador]
- id: ca.institutions.accredit
  poles:
    - [acreditar, acreditació, acreditatiu, homologar, homologació, certificar, certificació, autoritzar]
    - [desacreditar, desautoritzar, desautorització]
- id: ca.institutions.file
  poles:
    - [interposar, presentar]
    - [retirar, retirament, desistir, desistiment]
- id: ca.institutions.uphold
  only_near: [recurs, demanda, tribunal, jutge, sentència, al·legació, reclamació]
  poles:
    - [estimar, estimatori]
    - [desestimar, desestimatori]
- id: ca.institutions.prosecute
  poles:
    - [judicialitzar, judicialització]
    - [desjudicialitzar]
- id: ca.institutions.court
  poles:
    - [judicial, judicialment]
    - [extrajudicial, extrajudicialment]
- id: ca.institutions.marital
  poles:
    - [matrimonial, conjugal]
    - [extramatrimonial, extraconjugal]
- id: ca.institutions.school-hours
  poles:
    - [escolar]
    - [extraescolar]
- id: ca.institutions.union
  poles:
    - [comunitari, comunitàriament]
    - [extracomunitari]
- id: ca.institutions.earth
  poles:
    - [terrestre]
    - [extraterrestre]
- id: ca.institutions.cell
  poles:
    - [intracel·lular]
    - [extracel·lular]
- id: ca.institutions.cells
  poles:
    - [unicel·lular]
    - [pluricel·lular, multicel·lular]
- id: ca.institutions.family-home
  poles:
    - [unifamiliar]
    - [plurifamiliar]
- id: ca.institutions.direction-way
  poles:
    - [unidireccional]
    - [bidireccional]
- id: ca.institutions.chambers
  poles:
    - [unicameral]
    - [bicameral]
- id: ca.institutions.parties
  poles:
    - [unipersonal]
    - [col·legiat, col·legiadament]
- id: ca.institutions.ordinary
  only_near: [sessió, ple, junta, assemblea, convocatòria, paga, reunió]
  poles:
    - [ordinari, ordinàriament]
    - [extraordinari, extraordinàriament]
- id: ca.institutions.urgent-route
  poles:
    - [ambulatori]
    - [hospitalari]
- id: ca.institutions.main-road
  poles:
    - [principal]
    - [secundari, secundàriament]
- id: ca.institutions.radical
  poles:
    - [radical, radicalment, radicalitat, extremista, radicalitzar, radicalització, extremisme]
    - [moderat, moderar, moderació, centrista, centrisme]
- id: ca.institutions.polarise
  poles:
    - [polaritzar, polarització, crispació]
    - [consens, distensió]
- id: ca.institutions.pacify
  poles:
    - [pacificar, pacificador, pacificació]
    - [revoltar, sollevar, agitar, agitador]
- id: ca.institutions.autocratic
  poles:
    - [despòtic, despòticament, tirànic, autocràtic, absolutista, absolutisme]
    - [democràtic, liberal, participatiu]
- id: ca.institutions.censor
  poles:
    - [censura, censurar]
    - [llibertat d'expressió]
- id: ca.institutions.xenophile
  poles:
    - [cosmopolita]
    - [provincià, localista, localisme]
- id: ca.institutions.inclusive
  poles:
    - [inclusiu, inclusivitat, integrador, obert]
    - [excloent, discriminatori, segregador]
- id: ca.institutions.warlike
  poles:
    - [bel·licista, militarista, militarisme]
    - [pacifista, antimilitarista, antimilitarisme]
- id: ca.institutions.clerical
  poles:
    - [clerical]
    - [anticlerical]
- id: ca.institutions.fascist
  poles:
    - [feixista, feixisme]
    - [antifeixista, antifeixisme]
- id: ca.institutions.franco
  poles:
    - [franquista, franquisme]
    - [antifranquista, antifranquisme]
- id: ca.institutions.european
  poles:
    - [europeista, europeisme]
    - [euroescèptic, antieuropeista]
- id: ca.institutions.slavery
  poles:
    - [esclavista, esclavisme]
    - [abolicionista, abolicionisme]
- id: ca.institutions.pro-government
  poles:
    - [oficialista, oficialisme, governamental]
    - [opositor, antigovernamental]
- id: ca.institutions.retreat
  poles:
    - [ofensiva, avanç, incursió]
    - [retirada, replegament]
- id: ca.institutions.deploy
  poles:
    - [desplegar, desplegament]
    - [replegar, retirar, retirament]
- id: ca.institutions.besiege
  kind: converse
  poles:
    - [assetjador]
    - [assetjat]
- id: ca.institutions.ceasefire
  poles:
    - [alto el foc, treva]
    - [hostilitats]
- id: ca.institutions.survive
  poles:
    - [sobreviure, resistir]
    - [perir, sucumbir]
