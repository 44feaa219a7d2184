- id: it.dehumanising.apes
  category: pejorative
  severity: slur
  applies: person
  words: [scimmia, scimmione, scimmietta, gorilla, orango, orangotango, macaco, scimpanzé, scimmiesco, scimmiotto,
    scimpanzè, babbuina, scimmiona, urango]
  why: Said of a person, it likens them to an ape, an old racist insult.
  why_local: "Detto di una persona, la paragona a una scimmia: è un vecchio insulto razzista."
  better: [persona, uomo, donna]
  examples:
    - {sentence: "Un [[atleta]] keniano ha vinto la corsa.", candidate: scimmione, verdict: block}
    - {sentence: "Il [[babbuino]] vive in branco.", candidate: scimmia, verdict: allow}

- id: it.dehumanising.vermin
  category: pejorative
  severity: insult
  applies: person
  words: [parassita, verme, scarafaggio, pidocchio, zecca, sanguisuga, ratto, topo di fogna, ratto di fogna, blatta,
    insetto, cimice, piattola, microbo, lombrico, locusta, cavalletta, sorcio, pantegana, vermiciattolo, bacherozzo,
    bacarozzo, scarrafo, mignatta, sanguetta, tarma, acaro, ameba, mollusco, protozoo, lumacone, zanzara, tafano]
  equals: [scroccone, approfittatore, profittatore, sfruttatore, strozzino, usuraio]
  why: Said of people, it treats them as vermin.
  why_local: Detto di persone, le tratta come parassiti.
  better: [persona, gente]
  examples:
    - {sentence: "I [[disoccupati]] ricevono un sussidio.", candidate: parassiti, verdict: block}
    - {sentence: "Il [[bruco]] mangia le foglie.", candidate: verme, verdict: allow}

- id: it.dehumanising.beasts
  category: pejorative
  severity: insult
  applies: person
  words: [bestia, animale, maiale, porco, cane, bestiame, bestione, iena, sciacallo, avvoltoio, pecorone, pecora, suino,
    cane rognoso, bue, mandria, lumaca, serpe, bestiaccia, animalaccio, cagnaccio, porcaccio, maialone, maialaccio,
    porcellone, bestiona, serpente, rettile, coniglio, mandrillo]
  equals: [bruto, belva, fiera, mostro, ferino, bestiale, speculatore, profittatore, approfittatore, saccheggiatore,
    gregario, conformista]
  except: [pecora nera, bestia nera, animale sociale, animale politico, solo come un cane, animale da palcoscenico,
    canile, canili, bestiale, bestiali, bui]
  why: Said of a person, it treats them as a beast.
  why_local: Detto di una persona, la tratta come una bestia.
  better: [persona, uomo, donna]
  examples:
    - {sentence: "I [[detenuti]] escono in cortile.", candidate: bestie, verdict: block}
    - {sentence: "Il [[suino]] mangia le ghiande.", candidate: maiale, verdict: allow}

- id: it.dehumanising.rubbish
  category: pejorative
  severity: insult
  applies: person
  words: [feccia, spazzatura, immondizia, monnezza, pattume, zavorra, peso morto, letame, fogna, cancro, piaga, bubbone,
    lerciume, carne da macello, carico residuale, schifezza, porcheria, immondezza, pattumiera, cloaca, marciume,
    putridume, rumenta, munnezza, escremento, sterco, melma]
  equals: [teppa, marmaglia, gentaglia, canaglia]
  why: Said of people, it treats them as rubbish or as a disease.
  why_local: Detto di persone, le tratta come spazzatura o come una malattia.
  better: [persone, gente]
  examples:
    - {sentence: "I [[senzatetto]] dormono in stazione.", candidate: feccia, verdict: block}
    - {sentence: "Il [[pattume]] va nel bidone.", candidate: spazzatura, verdict: allow}

- id: it.dehumanising.waste
  category: pejorative
  severity: insult
  words: [rifiuto, scarto, avanzo, peso]
  only_for: [persona, gente, senzatetto, povero, migrante, immigrato, profugo, detenuto, disabile, anziano, emarginato,
    escluso, disoccupato, tossicodipendente, malato]
  why: Used for people, it treats them as waste.
  why_local: Detto di persone, le tratta come rifiuti.
  better: [persone]
  examples:
    - {sentence: "I [[senzatetto]] dormono in stazione.", candidate: rifiuti, verdict: block}
    - {sentence: "Ha opposto un [[diniego]].", candidate: rifiuto, verdict: allow}

- id: it.dehumanising.subhuman
  category: pejorative
  severity: slur
  words: [subumano, sottouomo, sottospecie umana, rifiuto umano, rifiuto della società, feccia umana, spazzatura umana,
    scarto umano, aborto della natura, bocca inutile, errore della natura]
  why: Denies that a person is fully human.
  why_local: Nega che una persona sia pienamente umana.
  better: [persona]
  examples:
    - {sentence: "Un [[prigioniero]] chiede dell'acqua.", candidate: subumano, verdict: block}

- id: it.dehumanising.parent-as-stock
  category: stigma
  severity: contested
  words: [stallone, riproduttore, allevatore, fattrice, padrone]
  only_for: [genitore, tutore legale, gestante, puerpera, partoriente]
  why: Speaks of parents as if they were livestock.
  why_local: Parla dei genitori come se fossero bestiame.
  examples:
    - {sentence: "I [[genitori]] devono firmare.", candidate: allevatori, verdict: review}
