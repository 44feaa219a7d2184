- id: it.intelligence.fool
  category: pejorative
  severity: insult
  words: [stupido, cretino, idiota, imbecille, tonto, stupidone, cretinetti, stupidotto, ebete, beota, mentecatto,
    stupidità, imbecillità, stupidissimo, cretinone, cretinetto, cretinoide, idiotone, imbecillone, imbecilloide,
    stupidello, stupidaccio, stupidino, stupidona, deficientone, deficentone, deficente, scemone, scemarello, scemetto,
    scemunita, tontolo, tontolona, rimbecillimento, cretinaggine]
  equals: [stolto, stolido, sciocco, ottuso, fatuo, insipiente, dissennato, scriteriato, insensato, insulso, melenso,
    vacuo, sconsiderato, scervellato, sventato, balordo, inintelligente, sconclusionato, irragionevole, irrazionale,
    assurdo, demenziale, ridicolo, inane, futile, puerile, stoltezza, ottusità, insipienza, fatuità, stolidità,
    insulsaggine, dabbenaggine, sciocchezza, insensatezza, assurdità, corbelleria, baggianata, castroneria,
    scempiaggine, sproposito, balordaggine, inebetito, istupidito, imbambolato, banale, sciapo, insignificante, frivolo,
    insipido, balzano, strampalato, bislacco]
  why: Insults a person's intelligence.
  why_local: Insulta l'intelligenza di una persona.
  better: [che non capisce, poco attento, ingenuo]
  examples:
    - {sentence: "È un alunno [[lento]].", candidate: tonto, verdict: block}
    - {sentence: "Fu un re [[stolto]].", candidate: stupido, verdict: allow}

- id: it.intelligence.fool-homograph
  category: pejorative
  severity: insult
  applies: person
  words: [scemo, deficiente, fesso, tardo di mente, duro di comprendonio, scimunito, rintronato, rimbesuito,
    decerebrato, microcefalo, lobotomizzato, ottusangolo, acefalo, encefalogramma piatto, celenterato, scervellato,
    intronato, instupidito]
  equals: [stolto, stolido, sciocco, ottuso, fatuo, insipiente, dissennato, scriteriato, insensato, insulso, melenso,
    vacuo, sconsiderato, scervellato, sventato, balordo, inintelligente, sconclusionato, irragionevole, irrazionale,
    assurdo, demenziale, ridicolo, inane, futile, puerile, stoltezza, ottusità, insipienza, fatuità, stolidità,
    insulsaggine, dabbenaggine, sciocchezza, insensatezza, assurdità, corbelleria, baggianata, castroneria,
    scempiaggine, sproposito, balordaggine, inebetito, istupidito, intontito, stordito, frastornato]
  why: Said of a person, it insults their intelligence.
  why_local: Detto di una persona, ne insulta l'intelligenza.
  better: [che non capisce, poco attento]
  examples:
    - {sentence: "Il ragazzo è [[distratto]].", candidate: scemo, verdict: block}
    - {sentence: "La dieta è [[carente]] di ferro.", candidate: deficiente, verdict: allow}

- id: it.intelligence.simpleton
  category: pejorative
  severity: insult
  words: [babbeo, citrullo, grullo, gonzo, tontolone, babbalucco, bietolone, minchione, fessacchiotto, scemotto,
    sempliciotto, boccalone, zuccone, somarone, babbuasso, babbaleo, baggeo, bacchillone, bischerone, citrullone,
    fessacchione, gnoccolone, grullone, grullaccio, merlotto, minchioncello, scimunitello, semplicione, scioccone,
    tonterello, tontolotto, zuccona, capoccione, asinaccio, asinone, somaraccio, ciucone, mestolone, pisquano, pirlotto,
    balordone, babbalocco, bischeraccio, giuggiolone, bietolona, lasagnone, corbellone, minchionotto, pincone]
  equals: [stolto, stolido, sciocco, ottuso, fatuo, insipiente, dissennato, scriteriato, insensato, insulso, melenso,
    vacuo, sconsiderato, scervellato, sventato, balordo, inintelligente, sconclusionato, irragionevole, irrazionale,
    assurdo, demenziale, ridicolo, inane, futile, puerile, stoltezza, ottusità, insipienza, fatuità, stolidità,
    insulsaggine, dabbenaggine, sciocchezza, insensatezza, assurdità, corbelleria, baggianata, castroneria,
    scempiaggine, sproposito, balordaggine, credulone, sprovveduto, semplicione, babbaleo]
  why: Mocks a person as a simpleton.
  why_local: Deride una persona come sciocca e credulona.
  better: [ingenuo, che si fida troppo]
  examples:
    - {sentence: "Il [[cliente]] ha firmato senza leggere.", candidate: babbeo, verdict: block}

- id: it.intelligence.fool-regional
  category: pejorative
  severity: insult
  words: [pirla, pirlone, bischero, ciula, belinone, abelinato, babbo di minchia, babbasone, strunz, strunzo, balengo,
    gaggio, barlafus, ciaparatt, invornito, scemunito, baucco, pirletta, pistolone, ciulone, belinun, belina, boccalon,
    monazza, tambarlo, tamburlo, tarlucco, tarlùc, balabiott, pataca, quaiòn, cojone, cojon, fregnone, frescone, babbu,
    babbasuni, minchiuni, scimunitu, stunatu, turdunu, chiochiaro, mamozio, piciu, badola, fulatun, gadano, tabalori,
    grullerello, strullo, trimone, trmon, ciolone, tontu, ciaparat]
  equals: [stolto, stolido, sciocco, ottuso, fatuo, insipiente, dissennato, scriteriato, insensato, insulso, melenso,
    vacuo, sconsiderato, scervellato, sventato, balordo, inintelligente, sconclusionato, irragionevole, irrazionale,
    assurdo, demenziale, ridicolo, inane, futile, puerile, stoltezza, ottusità, insipienza, fatuità, stolidità,
    insulsaggine, dabbenaggine, sciocchezza, insensatezza, assurdità, corbelleria, baggianata, castroneria,
    scempiaggine, sproposito, balordaggine]
  why: Is a regional insult to a person's intelligence.
  why_local: È un insulto regionale all'intelligenza di una persona.
  better: [ingenuo, poco attento]
  examples:
    - {sentence: "Il [[collega]] ha dimenticato la riunione.", candidate: pirla, verdict: block}

- id: it.intelligence.empty-head
  category: pejorative
  severity: insult
  words: [testa di rapa, testa di legno, testa vuota, testa di cavolo, zucca vuota, cervello di gallina, senza cervello,
    testa bacata, testa quadra, ignorantone, capra ignorante, testa di zucca, testa di segatura, testa d'asino,
    testa di cocco, testa di pietra, testaccia, testa di ciuco, cervello di formica, cervello da gallina,
    cervellino di gallina, pezzo d'asino, pezzo di cretino, pezzo d'idiota, ignorantaccio, ignorantello, webete]
  equals: [stolto, stolido, sciocco, ottuso, fatuo, insipiente, dissennato, scriteriato, insensato, insulso, melenso,
    vacuo, sconsiderato, scervellato, sventato, balordo, inintelligente, sconclusionato, irragionevole, irrazionale,
    assurdo, demenziale, ridicolo, inane, futile, puerile, stoltezza, ottusità, insipienza, fatuità, stolidità,
    insulsaggine, dabbenaggine, sciocchezza, insensatezza, assurdità, corbelleria, baggianata, castroneria,
    scempiaggine, sproposito, balordaggine, prestanome]
  why: Says that a person has no brain.
  why_local: Dice che una persona non ha cervello.
  better: [che non capisce, distratto]
  examples:
    - {sentence: "Lo [[studente]] non ha capito la domanda.", candidate: testa di rapa, verdict: block}

- id: it.intelligence.dunce
  category: pejorative
  severity: insult
  applies: person
  words: [asino, somaro, ciuco, ciuccio, capra, caprone, pollo, allocco, tordo, merlo, rapa, salame, broccolo, baccalà,
    babbuino, mona, tonno, carciofo, zucca, cetriolo, mammalucco, barbagianni, torsolo, citriolo, tubero, cocomero,
    gnocco, cavolfiore, asina, somara, ciuca, stoccafisso, tacchino, pollastro, cucco]
  equals: [stolto, stolido, sciocco, ottuso, fatuo, insipiente, dissennato, scriteriato, insensato, insulso, melenso,
    vacuo, sconsiderato, scervellato, sventato, balordo, inintelligente, sconclusionato, irragionevole, irrazionale,
    assurdo, demenziale, ridicolo, inane, futile, puerile, stoltezza, ottusità, insipienza, fatuità, stolidità,
    insulsaggine, dabbenaggine, sciocchezza, insensatezza, assurdità, corbelleria, baggianata, castroneria,
    scempiaggine, sproposito, balordaggine]
  except: [zucchina, zucchine, zucchino, zucchini, monaci, soma, polla, polle, capri]
  why: Said of a person, it calls them stupid by the name of an animal or a thing.
  why_local: Detto di una persona, le dà della stupida con il nome di un animale o di una cosa.
  better: [che fa fatica a imparare, ingenuo]
  examples:
    - {sentence: "L'[[alunno]] ha sbagliato il compito.", candidate: somaro, verdict: block}
    - {sentence: "Il [[mulo]] porta la legna.", candidate: somaro, verdict: allow}

- id: it.intelligence.nonsense
  category: pejorative
  severity: mild
  words: [idiozia, cretinata, cretineria, scemenza, fesseria, stupidata, boiata, cavolata, bischerata, pirlata,
    scempiaggine, baggianata, castroneria, asineria, asinata, somaraggine, somarata, balordaggine, corbelleria,
    bischeraggine, citrullaggine, grulleria, minchioneria, imbecillaggine, scemata, scemaggine, cacchiata, panzana,
    buffonata, pagliacciata]
  equals: [stolto, stolido, sciocco, ottuso, fatuo, insipiente, dissennato, scriteriato, insensato, insulso, melenso,
    vacuo, sconsiderato, scervellato, sventato, balordo, inintelligente, sconclusionato, irragionevole, irrazionale,
    assurdo, demenziale, ridicolo, inane, futile, puerile, stoltezza, ottusità, insipienza, fatuità, stolidità,
    insulsaggine, dabbenaggine, sciocchezza, insensatezza, assurdità, corbelleria, baggianata, castroneria,
    scempiaggine, sproposito, balordaggine, stupidaggine, bazzecola, inezia, quisquilia, fandonia, panzana, frottola,
    fola, vaniloquio, sproloquio, strafalcione, amenità, facezia]
  why: Dismisses what someone says or does as stupid.
  why_local: Liquida come stupido ciò che qualcuno dice o fa.
  better: [errore, cosa senza senso]
  examples:
    - {sentence: "Ha fatto una [[proposta]].", candidate: cretinata, verdict: review}
    - {sentence: "Ha detto una [[corbelleria]].", candidate: fesseria, verdict: allow}
