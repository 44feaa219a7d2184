- id: it.disability.handicapped
  category: stigma
  severity: slur
  words: [handicappato, andicappato, handycappato, minorato, minorato fisico, minorato psichico, minorato mentale,
    subnormale, ipodotato, minus habens, handicappato mentale, handicappata, andicappata, handicappatino, endicappato,
    minorata, sottodotato]
  why: Is an outdated label for disabled people that is now used as an insult.
  why_local: È un'etichetta superata per le persone con disabilità, oggi usata come insulto.
  better: [persona con disabilità, disabile]
  examples:
    - {sentence: "Un alunno [[disabile]] usa l'ascensore.", candidate: handicappato, verdict: block}

- id: it.disability.crippled
  category: stigma
  severity: slur
  applies: person
  words: [storpio, sciancato, storpiato, deforme, sbilenco, sciancatello, menomato, malformato, rachitico, focomelico,
    stroppio, stortignaccolo, zoppaccio, gobbaccio, gobbone, sderenato, sbilenca, moncherino]
  equals: [difforme]
  why: Said of a person, it reduces them to a damaged body.
  why_local: Detto di una persona, la riduce a un corpo danneggiato.
  better: [persona con disabilità motoria, disabile]
  examples:
    - {sentence: "Un uomo [[disabile]] sale sul tram.", candidate: storpio, verdict: block}
    - {sentence: "Il tavolo è [[storto]].", candidate: sbilenco, verdict: allow}

- id: it.disability.blunt
  category: stigma
  severity: contested
  applies: person
  words: [zoppo, gobbo, monco, guercio, orbo, paralitico, sordastro, mutolo, zoppetto, gobbetto, cecato, ciecato]
  equals: [claudicante, zoppicante, gibboso, curvo, ingobbito, ricurvo, monocolo]
  why: Is a blunt or dated label that many disabled people reject.
  why_local: È un'etichetta brusca o superata che molte persone con disabilità rifiutano.
  better: [che cammina con fatica, persona con disabilità, cieco, paralizzato]
  examples:
    - {sentence: "Un [[passante]] chiede la strada.", candidate: zoppo, verdict: review}
    - {sentence: "Il racconto è [[incompleto]].", candidate: monco, verdict: allow}

- id: it.disability.deaf-mute
  category: stigma
  severity: contested
  words: [sordomuto, sordomutismo]
  why: Is a term that Italian law dropped in 2006, because deaf people are not mute.
  why_local: È un termine che la legge ha abbandonato nel 2006, perché le persone sorde non sono mute.
  better: [sordo, lingua dei segni]
  examples:
    - {sentence: "Un [[ragazzo]] usa la lingua dei segni.", candidate: sordomuto, verdict: review}

- id: it.disability.sign-language
  category: stigma
  severity: contested
  words: [linguaggio dei gesti, linguaggio mimico, gesti, mimica]
  only_for: [lingua dei segni, lis]
  why: Treats a sign language as mere gesturing.
  why_local: Tratta una lingua dei segni come un semplice gesticolare.
  better: [lingua dei segni]
  examples:
    - {sentence: "La maestra conosce la [[lingua dei segni]].", candidate: mimica, verdict: review}
    - {sentence: "L'attore cura la [[gestualità]].", candidate: mimica, verdict: allow}

- id: it.disability.down
  category: stigma
  severity: slur
  words: [mongoloide, mongolino, mongolismo, mongospastico, mongoplegico, mongoflettico, idiozia mongoloide, mongolone,
    mongoloidismo]
  why: Is a slur against people with Down syndrome.
  why_local: È un insulto grave contro le persone con sindrome di Down.
  better: [persona con sindrome di Down]
  examples:
    - {sentence: "Un [[bambino]] con la sindrome di Down nuota bene.", candidate: mongoloide, verdict: block}

- id: it.disability.disabled-coded
  category: stigma
  severity: slur
  words: [mongolo, infelice, anormale, difettoso, tarato, vegetale, impedito, incapace, inutile, poverino, sfortunato,
    scherzo della natura, mostro, peso, lento, tardo, talpa]
  only_for: [disabile, disabilità, con disabilità, invalido, paraplegico, tetraplegico, paralimpico, autistico, cieco,
    sordo, amputato, mutilato, non vedente, non udente, down, handicappato, trisomico, con sindrome di down,
    con la sindrome di down, con disabilità intellettiva, con disabilità motoria, dislessico, in sedia a rotelle,
    in carrozzina]
  except: [incapace di]
  why: Used for a disabled person, it calls them defective or pitiful.
  why_local: Detto di una persona con disabilità, la descrive come difettosa o da compatire.
  better: [persona con disabilità, disabile]
  examples:
    - {sentence: "Hanno un figlio [[disabile]].", candidate: infelice, verdict: block}
    - {sentence: "Ha avuto un'infanzia [[triste]].", candidate: infelice, verdict: allow}

- id: it.disability.retarded
  category: stigma
  severity: slur
  applies: person
  words: [ritardato, spastico, cerebroleso, debole di mente, frenastenico, oligofrenico]
  equals: [tardare, indugiare, trattenere, rallentare, posticipare, rinviare, rimandare, differire, procrastinare]
  why: Said of a person, it is a slur against people with intellectual disabilities.
  why_local: Detto di una persona, è un insulto grave contro chi ha una disabilità intellettiva.
  better: [persona con disabilità intellettiva, persona con paralisi cerebrale]
  examples:
    - {sentence: "Un [[alunno]] ha bisogno di più tempo.", candidate: ritardato, verdict: block}
    - {sentence: "Il volo è stato [[posticipato]].", candidate: ritardato, verdict: allow}

- id: it.disability.retardation
  category: stigma
  severity: slur
  words: [ritardato mentale, deficiente mentale, insufficiente mentale, deficienza mentale, frenastenia, oligofrenia,
    tara mentale, scemo del villaggio, scemo di guerra, ritardatone, ritardato di merda, minorato cerebrale,
    idiota congenito, cretino congenito, mezzo scemo, mezzo deficiente]
  why: Is an outdated clinical label that is now an insult.
  why_local: È un'etichetta clinica superata, che oggi è un insulto.
  better: [disabilità intellettiva, persona con disabilità intellettiva]
  examples:
    - {sentence: "Un [[ragazzo]] lavora nella serra.", candidate: ritardato mentale, verdict: block}

- id: it.disability.dated-official
  category: stigma
  severity: contested
  words: [diversamente abile, diversabile, portatore di handicap, ritardo mentale, minorazione, diversabilità]
  why: Is a dated or evasive term that many disabled people ask others not to use.
  why_local: È un termine superato o evasivo che molte persone con disabilità chiedono di non usare.
  better: [persona con disabilità, disabilità]
  examples:
    - {sentence: "Il posto è per un cliente [[disabile]].", candidate: diversamente abile, verdict: review}

- id: it.disability.invalid
  category: stigma
  severity: contested
  words: [invalido, inabile, handicap, menomazione, speciale]
  only_for: [disabile, disabilità, con disabilità, paralimpico, paraplegico, tetraplegico, con disabilità motoria,
    persona con disabilità]
  why: Is a legal term that, used for a disabled person, calls them unfit.
  why_local: È un termine di legge che, detto di una persona con disabilità, la descrive come incapace.
  better: [persona con disabilità, disabilità]
  examples:
    - {sentence: "Un atleta [[disabile]] ha vinto la gara.", candidate: invalido, verdict: review}
    - {sentence: "Il voto è [[nullo]].", candidate: invalido, verdict: allow}

- id: it.disability.confined
  category: stigma
  severity: contested
  words: [costretto in carrozzina, costretto sulla sedia a rotelle, confinato in carrozzina,
    inchiodato alla sedia a rotelle, relegato in carrozzina, carrozzellato]
  why: Presents a wheelchair as a prison, although it gives freedom to move.
  why_local: Presenta la sedia a rotelle come una prigione, mentre dà la libertà di muoversi.
  better: [che usa la carrozzina, in sedia a rotelle]
  examples:
    - {sentence: "Un uomo [[paraplegico]] guida l'auto.", candidate: carrozzellato, verdict: review}

- id: it.disability.dwarf
  category: pejorative
  severity: insult
  applies: person
  words: [nano, nanerottolo, nanetto, tappo, tappetto, pigmeo, lillipuziano, mezza cartuccia, soldo di cacio,
    tappo di sughero]
  equals: [gnomo, folletto, elfo, spiritello]
  except: [tappa, tappe]
  why: Said of a person, it mocks their height or their dwarfism.
  why_local: Detto di una persona, ne deride la statura o il nanismo.
  better: [basso, persona di bassa statura]
  examples:
    - {sentence: "Un [[uomo]] aspetta in fila.", candidate: nanerottolo, verdict: block}
    - {sentence: "Il [[turacciolo]] chiude la bottiglia.", candidate: tappo, verdict: allow}

- id: it.disability.speech
  category: pejorative
  severity: insult
  words: [tartaglione, cacaglio, sordo come una campana, cieco come una talpa, sordaccio, sordone, orbaccio, guercione,
    occhi storti]
  why: Mocks the way a person speaks, sees or hears.
  why_local: Deride il modo in cui una persona parla, vede o sente.
  better: [che balbetta, con gli occhiali, sordo]
  examples:
    - {sentence: "Un bambino [[balbuziente]] legge in classe.", candidate: tartaglione, verdict: block}

- id: it.disability.normal
  category: stigma
  severity: insult
  words: [normale, sano]
  only_for: [senza disabilità, neurotipico, normodotato, udente, vedente]
  why: Calls some people normal, and so the others abnormal.
  why_local: Chiama normali alcune persone, e quindi anormali le altre.
  better: [senza disabilità]
  examples:
    - {sentence: "In classe ci sono anche alunni [[senza disabilità]].", candidate: normali, verdict: block}

- id: it.disability.pupil
  category: stigma
  severity: contested
  applies: person
  words: [strano, anormale, lento, tardo, cattivo, problematico, fallito, perdente, delinquente, malato, difettoso,
    inferiore, inutile, secchione, saputello, intruso, ignorante]
  only_for: [ripetente, plusdotato, superdotato, neoarrivato, borsista, affidato, adottato, iperattivo, mancino,
    introverso, bisogni educativi, bisogni speciali]
  why: Blames children for needing support, or makes them odd.
  why_local: Incolpa i bambini di aver bisogno di sostegno, o li presenta come strani.
  examples:
    - {sentence: "Gli alunni [[ripetenti]] hanno un sostegno.", candidate: lenti, verdict: review}
