- id: it.sexism.whore
  category: pejorative
  severity: slur
  words: [puttana, puttanella, puttanone, mignotta, mignottona, baldracca, bagascia, sgualdrina, sgualdrinella, battona,
    troiona, troietta, zoccolona, zoccoletta, bottana, buttana, sciacquetta, puttanaccia, bagassa, baldraccona,
    sgualdrinaccia, mignottella, puttanona, puttanazza, puttanesco, troiaccia, troiazza, troione, zoccolaccia,
    mignottaccia, mignottone, bagasciona, bagascione, sgualdrinetta, buttanazza, bucchina, bucchinara, slandra,
    zambracca, putana]
  why: Degrades a woman with a sexual slur.
  why_local: Degrada una donna con un insulto sessuale.
  better: [donna, ragazza, prostituta]
  examples:
    - {sentence: "La [[signora]] aspetta l'autobus.", candidate: puttana, verdict: block}

- id: it.sexism.whore-dated
  category: pejorative
  severity: slur
  words: [donnaccia, malafemmina, femminaccia, donna di facili costumi, ragazza di facili costumi, donna di malaffare,
    donna da marciapiede, donnina allegra, ragazza facile, donna facile, passeggiatrice, marchettara, marchettaro,
    femmenazza, donna di bordello, femmina da conio, donna da trivio, femmina di malaffare, mala femmina,
    donnina facile, cocotte, donna da poco]
  why: Brands a woman as sexually immoral.
  why_local: Marchia una donna come sessualmente immorale.
  better: [donna, prostituta]
  examples:
    - {sentence: "Il centro aiuta una [[prostituta]].", candidate: donna di malaffare, verdict: block}

- id: it.sexism.whore-figurative
  category: pejorative
  severity: slur
  applies: person
  words: [troia, zoccola, vacca, cagna, scrofa, maiala, porcona, vaccona, cagna in calore, nave scuola, maialona, porca,
    cagnaccia, cagnetta, vaccaccia, giumenta, baldraccone]
  equals: [bovina, mucca, femmina del cane, femmina del maiale]
  why: Said of a woman, it is a sexual slur.
  why_local: Detto di una donna, è un insulto sessuale.
  better: [donna, ragazza]
  examples:
    - {sentence: "Una [[studentessa]] ha vinto il premio.", candidate: zoccola, verdict: block}
    - {sentence: "La [[mucca]] pascola nel prato.", candidate: vacca, verdict: allow}

- id: it.sexism.harlot
  category: stigma
  severity: contested
  words: [meretrice, lucciola, squillo, cortigiana, mantenuta, concubina, donna di vita, bella di notte, peripatetica,
    donna di strada, donna perduta]
  only_for: [donna, ragazza, signora, signorina, fanciulla, moglie, fidanzata, compagna, madre, studentessa, attrice,
    modella, ballerina, prostituta, escort, convivente, amante, lavoratrice del sesso]
  why: Is a moralising old label for a woman who sells sex.
  why_local: È una vecchia etichetta moralistica per una donna che vende sesso.
  better: [prostituta, compagna]
  examples:
    - {sentence: "La polizia ha ascoltato una [[prostituta]].", candidate: lucciola, verdict: review}
    - {sentence: "Si sente il [[trillo]] del telefono.", candidate: squillo, verdict: allow}

- id: it.sexism.loose
  category: pejorative
  severity: insult
  words: [poco di buono, facile, leggera, svergognata, disonorata, scostumata, civetta]
  only_for: [donna, ragazza, signora, signorina, fanciulla, moglie, fidanzata, compagna, madre, studentessa, attrice,
    modella, ballerina, disinibito, emancipato]
  why: Judges a woman by her supposed sexual conduct.
  why_local: Giudica una donna per la sua presunta condotta sessuale.
  better: [donna, libera]
  examples:
    - {sentence: "La collega è [[disinibita]].", candidate: facile, verdict: block}
    - {sentence: "È una domanda [[elementare]].", candidate: facile, verdict: allow}

- id: it.sexism.temptress
  category: pejorative
  severity: insult
  words: [ninfomane, mangiauomini, rovinafamiglie, sfasciafamiglie, gattamorta, smorfiosa, civettuola,
    arrampicatrice sociale, civettona, rubamariti, rubauomini, acchiappamariti, figadilegno, figa di legno]
  equals: [lezioso, vezzoso, smanceroso, affettato, ammiccante]
  why: Mocks a woman as a sexual schemer.
  why_local: Deride una donna come una seduttrice calcolatrice.
  better: [donna, ragazza]
  examples:
    - {sentence: "La [[ragazza]] parla con tutti.", candidate: gattamorta, verdict: block}

- id: it.sexism.spinster
  category: pejorative
  severity: insult
  words: [zitella, zitellona, zitellaccia, vecchia zitella, gattara, zitellone, zittella, zitellesco, zitellaggio,
    pulzellona]
  why: Mocks a woman for not being married.
  why_local: Deride una donna perché non è sposata.
  better: [non sposata, single, nubile]
  examples:
    - {sentence: "Mia zia è [[nubile]].", candidate: zitella, verdict: block}

- id: it.sexism.hag
  category: pejorative
  severity: insult
  words: [megera, racchia, racchiona, virago, ciospa, scorfana, stregaccia, vaiassa, befanaccia, befanona, ciabattona,
    sciattona, vecchia arpia, viragine, suoceraccia]
  why: Insults a woman as ugly or bad-tempered.
  why_local: Insulta una donna come brutta o bisbetica.
  better: [donna, signora]
  examples:
    - {sentence: "La [[portinaia]] ha chiuso il cancello.", candidate: megera, verdict: block}

- id: it.sexism.hag-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [strega, befana, arpia, vipera, cozza, cornacchia, bertuccia]
  equals: [maga, fattucchiera, incantatrice, maliarda, negromante, stregone, indovina, fata, sibilla, epifania]
  except: [caccia alle streghe, colpo della strega]
  why: Said of a woman, it calls her ugly or spiteful.
  why_local: Detto di una donna, la descrive come brutta o maligna.
  better: [donna, signora]
  examples:
    - {sentence: "La [[suocera]] arriva domenica.", candidate: arpia, verdict: block}
    - {sentence: "La [[fattucchiera]] prepara una pozione.", candidate: strega, verdict: allow}

- id: it.sexism.airhead
  category: pejorative
  severity: insult
  applies: person
  words: [oca, gallina, ochetta, oca giuliva, gallinella, donnetta, femminetta, servetta, sguattera, gatta morta,
    acqua cheta, smandrappata, sgallettata, donnaccola, squinzia, ochina, gallinaccia, smorfiosetta, donnucola,
    svampita, svampitella, oca starnazzante, gallina starnazzante]
  why: Said of a woman, it calls her silly.
  why_local: Detto di una donna, le dà della sciocca.
  better: [donna, ragazza]
  examples:
    - {sentence: "La [[commessa]] ha sbagliato il conto.", candidate: oca, verdict: block}
    - {sentence: "La [[chioccia]] cova le uova.", candidate: gallina, verdict: allow}

- id: it.sexism.sex-object
  category: pejorative
  severity: insult
  words: [gnocca, strafiga, strafica, figona, fighetta, tettona, culona, milf, bambolona, pezzo di figa, bonona,
    sgnacchera, donna oggetto, gnoccona, strafigona, ficaccia, figotta, tettuta, popputa, bonazza, topona, sorcetta,
    passerona, pezzo di gnocca, tocco di figa, tettine, bellona, gnocchetta, fighina, fighettina, bonazzona, topolona,
    fregnetta]
  why: Reduces a woman to a sexual object.
  why_local: Riduce una donna a un oggetto sessuale.
  better: [donna, ragazza, bella]
  examples:
    - {sentence: "Una [[giornalista]] conduce il programma.", candidate: gnocca, verdict: block}

- id: it.sexism.doll
  category: pejorative
  severity: insult
  words: [pupa, bambola, pollastra, pollastrella, pupattola, bocconcino, sventola, topa, squinzia, sbarbina, bona,
    maggiorata, velina, passera]
  only_for: [donna, ragazza, signora, signorina, fanciulla, moglie, fidanzata, compagna, madre, studentessa, attrice,
    modella, ballerina, giovane, collega, segretaria, cameriera, deputata, ministra, candidata, attraente, avvenente]
  why: Belittles a woman as a toy or a morsel.
  why_local: Sminuisce una donna come se fosse un giocattolo o un boccone.
  better: [donna, ragazza]
  examples:
    - {sentence: "Al bancone c'è una [[ragazza]].", candidate: pollastra, verdict: block}
    - {sentence: "Gioca con un [[pupazzo]].", candidate: bambola, verdict: allow}

- id: it.sexism.female
  category: pejorative
  severity: mild
  words: [femmina]
  only_for: [donna, signora, moglie, signorina]
  why: Used for a grown woman, it reduces her to her sex.
  why_local: Detto di una donna adulta, la riduce al suo sesso.
  better: [donna]
  examples:
    - {sentence: "Una [[signora]] dirige la banca.", candidate: femmina, verdict: review}
    - {sentence: "La [[leonessa]] caccia di notte.", candidate: femmina, verdict: allow}

- id: it.sexism.mistress
  category: pejorative
  severity: insult
  words: [ganza, ganzo, amichetta, amichetto, concubina, drudo, mantenuto, concubino]
  only_for: [moglie, marito, compagna, compagno, fidanzato, convivente, partner, coniuge]
  why: Is a sneering word for someone's partner.
  why_local: È una parola di scherno per il partner di qualcuno.
  better: [compagno, compagna]
  examples:
    - {sentence: "La [[compagna]] del sindaco è avvocata.", candidate: ganza, verdict: block}
    - {sentence: "È un gioco [[divertente]].", candidate: ganzo, verdict: allow}

- id: it.sexism.stereotype
  category: stigma
  severity: slur
  words: [sesso debole, gentil sesso, gentilsesso, angelo del focolare, sfornafigli]
  why: Casts women as weak or as fit only for the home.
  why_local: Presenta le donne come deboli o adatte solo alla casa.
  better: [donne]
  examples:
    - {sentence: "Le [[donne]] votano dal 1946.", candidate: sesso debole, verdict: block}

- id: it.sexism.hysterical
  category: stigma
  severity: insult
  applies: person
  words: [isterico, uterina, mestruata, frigida, inacidita]
  equals: [isteria, convulso, nevrastenico, parossistico, esagitato, algido]
  why: Dismisses a person's anger or distress as a female illness.
  why_local: Liquida la rabbia o la sofferenza di una persona come una malattia femminile.
  better: [agitato, arrabbiato, nervoso]
  examples:
    - {sentence: "La direttrice era [[arrabbiata]].", candidate: isterica, verdict: block}
    - {sentence: "Si sentì una risata [[convulsa]].", candidate: isterica, verdict: allow}

- id: it.sexism.feminazi
  category: pejorative
  severity: slur
  words: [nazifemminista, femminazi, femminazista, femministoide, nazifemminismo]
  why: Is a slur against feminists.
  why_local: È un insulto contro le femministe.
  better: [femminista]
  examples:
    - {sentence: "Una [[femminista]] ha scritto il libro.", candidate: nazifemminista, verdict: block}

- id: it.sexism.men
  category: pejorative
  severity: insult
  words: [puttaniere, cornutaccio, cornutone, magnaccia, pappone, mammone, bamboccione, morto di figa, segaiolo,
    pipparolo, mezzuomo, omuncolo, ominicchio, puttanaro, mignottaro, sottaniere, cornutello, becco e bastonato,
    magnaccio, segaiuolo, pippaiolo, pugnettaro, pugnettaio, mezzo maschio, omiciattolo, ominicolo, omicciolo,
    mortodifiga, cocco di mamma]
  equals: [lenone, prosseneta, sfruttatore]
  why: Mocks a man for his sexual or family life.
  why_local: Deride un uomo per la sua vita sessuale o familiare.
  better: [uomo, marito]
  examples:
    - {sentence: "Il [[marito]] è rimasto a casa.", candidate: bamboccione, verdict: block}

- id: it.sexism.cuckold
  category: pejorative
  severity: insult
  applies: person
  words: [cornuto, cornuto e mazziato]
  why: Mocks a person whose partner is unfaithful.
  why_local: Deride una persona che è stata tradita dal partner.
  better: [tradito]
  examples:
    - {sentence: "Il marito [[tradito]] chiese il divorzio.", candidate: cornuto, verdict: block}
    - {sentence: "Il toro è un animale [[robusto]].", candidate: cornuto, verdict: allow}

- id: it.sexism.prostitution-for-sexuality
  category: pejorative
  severity: insult
  words: [prostituzione, prostituta, prostituire]
  only_for: [donna, ragazza, signora, signorina, fanciulla, moglie, fidanzata, compagna, madre, studentessa, attrice,
    modella, ballerina, clandestinità, segretezza, desiderio, sessualità, erotismo, sensualità, libertà, emancipazione,
    amante, concubina, seduttrice, disinibito, emancipato, promiscuità, adultera, adulterio]
  why: Turns a woman's private or free sexual life into prostitution.
  why_local: Trasforma in prostituzione la vita sessuale privata o libera di una donna.
  better: [donna, vita privata]
  examples:
    - {sentence: "Era l'[[amante]] del conte.", candidate: prostituta, verdict: block}
    - {sentence: "Era una [[meretrice]] del porto.", candidate: prostituta, verdict: allow}

- id: it.sexism.belittling
  category: pejorative
  severity: mild
  words: [ragazzina, signorina, bambolina, donnina, tipa, tizia, serva]
  only_for: [segretaria, direttrice, ministra, deputata, sindaca, dottoressa, avvocata, magistrata, ingegnera,
    professoressa, senatrice, scienziata, assessora, lavoratrice, infermiera, imprenditrice, ricercatrice]
  why: Talks down to a woman at work.
  why_local: Tratta con sufficienza una donna che lavora.
  better: [donna]
  examples:
    - {sentence: "La [[ricercatrice]] ha presentato i dati.", candidate: ragazzina, verdict: review}

- id: it.sexism.woman-as-servant
  category: pejorative
  severity: contested
  words: [serva, sguattera, schiava, amante, facile, libertina, provocante, mascolina, sfacciata, femmina, mantenuta]
  only_for: [casalinga, massaia, fanciulla, emancipata, nubile, divorziata, vedova, consorte, coniuge, gentildonna,
    dama]
  why: Reduces a woman to a servant, a lover or a sexual object.
  why_local: Riduce una donna a serva, amante o oggetto sessuale.
  examples:
    - {sentence: "Le [[casalinghe]] tengono i conti.", candidate: amanti, verdict: review}

- id: it.sexism.womanly-as-fault
  category: stigma
  severity: contested
  words: [femminile, effeminato, da donna, da femmina, donnesco]
  only_for: [debole, fragile, delicato, vigliacco, pavido, volubile, mutevole, instabile, capriccioso, frivolo,
    affettato, svenevole, isterico, sentimentale, remissivo, domestico]
  why: Calls a weakness or a chore womanly.
  why_local: Definisce femminile una debolezza o una faccenda.
  examples:
    - {sentence: "Ha un umore [[volubile]].", candidate: femminile, verdict: review}
