- id: it.insults.obscene
  category: vulgar
  severity: insult
  words: [stronzo, stronzetto, stronzone, coglione, coglionazzo, testa di cazzo, testa di minchia, pezzo di merda,
    faccia di merda, faccia da culo, faccia di culo, sacco di merda, uomo di merda, merdaccia, cazzone, cazzaro,
    omm e merd, omm 'e merd, cugghiuni, sfaccimma, sfaccimme]
  why: Is an obscene personal insult.
  why_local: È un insulto personale osceno.
  better: [persona scorretta, antipatico]
  examples:
    - {sentence: "Il [[vicino]] ha parcheggiato male.", candidate: stronzo, verdict: block}

- id: it.insults.mother
  category: vulgar
  severity: insult
  words: [figlio di puttana, figlio di troia, figlio di mignotta, figlio di buona donna, figlio di cane,
    figlio d'un cane, fijo de na mignotta, mortacci tua, li mortacci, chitemmuort]
  why: Insults a person through their family.
  why_local: Insulta una persona attraverso la sua famiglia.
  better: [persona scorretta]
  examples:
    - {sentence: "L'[[arbitro]] ha fischiato il rigore.", candidate: figlio di puttana, verdict: block}

- id: it.insults.bastard
  category: pejorative
  severity: insult
  applies: person
  words: [bastardo, carogna, fetente, fetuso, schifoso, infame, lurido verme, pezzo di fango, merdoso, zozzone, sozzone,
    sudicione, puzzone, lota, ricottaro]
  equals: [abietto, ignobile, spregevole, turpe, scellerato, vile, nefando, abominevole, esecrabile, esecrando, ribaldo,
    manigoldo, gaglioffo, furfante, briccone, lestofante, malfattore, delinquente, malvivente, criminale, perfido,
    malvagio, indegno, reprobo, empio, malandrino, marrano, fellone, traditore, imbroglione, impostore, ripugnante,
    repellente, ributtante, disgustoso, lurido, laido, immondo, sordido, lercio, sudicio, sozzo, fetido, abominio,
    famigerato, odioso, spietato, crudele, cadavere, maligno, malefico, iniquo, disonorevole, ignominioso, vergognoso]
  why: Said of a person, it is a coarse insult.
  why_local: Detto di una persona, è un insulto volgare.
  better: [cattivo, scorretto]
  examples:
    - {sentence: "Il [[padrone]] ha alzato l'affitto.", candidate: bastardo, verdict: block}
    - {sentence: "Il tempo è [[pessimo]].", candidate: schifoso, verdict: allow}

- id: it.insults.scoundrel
  category: pejorative
  severity: mild
  words: [farabutto, mascalzone, canaglia, cialtrone, filibustiere, delinquentello, quaquaraquà, sbruffone,
    pallone gonfiato, sborone]
  equals: [abietto, ignobile, spregevole, turpe, scellerato, vile, nefando, abominevole, esecrabile, esecrando, ribaldo,
    manigoldo, gaglioffo, furfante, briccone, lestofante, malfattore, delinquente, malvivente, criminale, perfido,
    malvagio, indegno, reprobo, empio, malandrino, marrano, fellone, traditore, imbroglione, impostore, spaccone,
    gradasso, smargiasso, fanfarone, millantatore, corsaro, pirata, bucaniere, birbone, monello, discolo, masnadiero,
    teppa]
  why: Is a harsh name for a dishonest person.
  why_local: È un nome duro per una persona disonesta.
  better: [disonesto, scorretto]
  examples:
    - {sentence: "Il [[sindaco]] ha risposto alle domande.", candidate: farabutto, verdict: review}
    - {sentence: "Quel mercante era un [[furfante]].", candidate: mascalzone, verdict: allow}

- id: it.insults.loser
  category: pejorative
  severity: insult
  applies: person
  words: [sfigato, fallito, nullità, buono a nulla, buonanulla, mezzasega, mezza sega, mezzacalzetta, mezza calzetta,
    mezza tacca, schiappa, pippa, scarto della società, pappamolla, cacasotto, cagasotto]
  equals: [inetto, incapace, inconcludente, perdente, mediocre, imbelle, pusillanime, codardo, pavido, vile, insolvente,
    bancarottiere, rovinato, sconfitto, vinto, mancare, sbagliare, fallare, errare, soccombere]
  why: Said of a person, it calls them worthless.
  why_local: Detto di una persona, dice che non vale niente.
  better: [sfortunato, in difficoltà]
  examples:
    - {sentence: "Un [[disoccupato]] cerca lavoro.", candidate: fallito, verdict: block}
    - {sentence: "Il tentativo è [[naufragato]].", candidate: fallito, verdict: allow}

- id: it.insults.pest
  category: vulgar
  severity: insult
  words: [rompicoglioni, rompipalle, rompiballe, rompicazzo, scassacazzo, scassaminchia, scassapalle, cagacazzo,
    cacacazzo, spaccamaroni, spaccapalle]
  why: Is a coarse name for someone who annoys.
  why_local: È un nome volgare per chi dà fastidio.
  better: [fastidioso, insistente]
  examples:
    - {sentence: "È un cliente [[insistente]].", candidate: rompicoglioni, verdict: block}

- id: it.insults.toady
  category: vulgar
  severity: insult
  words: [leccaculo, lecchino, leccapiedi, paraculo, paraculata, baciaculo, leccaculismo]
  why: Is a coarse name for a flatterer or a cheat.
  why_local: È un nome volgare per chi adula o imbroglia.
  better: [adulatore, furbo]
  examples:
    - {sentence: "È un collega [[ossequioso]].", candidate: leccaculo, verdict: block}

- id: it.insults.pervert
  category: pejorative
  severity: insult
  applies: person
  words: [pervertito, depravato, degenerato, deviato, anormale, sporcaccione, maniaco sessuale, porcone, tarato mentale]
  equals: [perverso, dissoluto, debosciato, vizioso, lascivo, libidinoso, lussurioso, corrotto, immorale, turpe,
    traviato, laido, scostumato, licenzioso, aberrante, abnorme, anomalo, sadico, fuorviato, sviato]
  why: Said of a person, it brands them as sexually sick.
  why_local: Detto di una persona, la marchia come sessualmente malata.
  better: [diverso, insolito]
  examples:
    - {sentence: "Un [[uomo]] aspetta al bar.", candidate: pervertito, verdict: block}
    - {sentence: "Il traffico è stato [[dirottato]].", candidate: deviato, verdict: allow}

- id: it.insults.political
  category: pejorative
  severity: insult
  words: [sinistroide, destroide, sinistronzo, pidiota, grullino, fascistoide, fascistello, comunistaccio, comunistoide,
    zecca rossa, zecca comunista, buonista, gretino, legaiolo]
  why: Is a contemptuous label for a person's politics.
  why_local: È un'etichetta sprezzante per le idee politiche di una persona.
  better: [di sinistra, di destra, attivista]
  examples:
    - {sentence: "Un [[elettore]] ha scritto al giornale.", candidate: pidiota, verdict: block}

- id: it.insults.extremist
  category: pejorative
  severity: mild
  words: [fascista, nazista]
  equals: [fascismo, nazismo, nazifascista, nazifascismo, neofascista, neonazista, nazionalsocialista, hitleriano,
    mussoliniano, squadrista, repubblichino, littorio, camerata, gerarca, camicia nera, falangista, franchista,
    totalitario, dittatoriale, autoritario, reazionario, regime, ventennio, ss, gestapo, reich, antisemita,
    collaborazionista, balilla, miliziano, duce, führer, estrema destra, naziskin]
  why: Pins a hated political label on something that the text does not call so.
  why_local: Dà un'etichetta politica odiata a qualcosa che il testo non chiama così.
  better: [severo, autoritario]
  examples:
    - {sentence: "Il preside è [[severo]].", candidate: fascista, verdict: review}
    - {sentence: "Il regime [[mussoliniano]] cadde nel 1943.", candidate: fascista, verdict: allow}

- id: it.insults.puppet
  category: pejorative
  severity: insult
  applies: person
  words: [pagliaccio, buffone, burattino, fantoccio, marionetta]
  equals: [clown, giullare, comico, saltimbanco, istrione, guitto, mimo, pupazzo, prestanome, ciarlatano, ridicolo,
    maschera, burlone]
  why: Mocks a person as ridiculous or without a will.
  why_local: Deride una persona come ridicola o senza volontà.
  better: [persona poco seria]
  examples:
    - {sentence: "Il [[sindaco]] ha aperto la seduta.", candidate: pagliaccio, verdict: block}
    - {sentence: "Il [[giullare]] divertiva il re.", candidate: buffone, verdict: allow}

- id: it.insults.speech
  category: pejorative
  severity: contested
  words: [sproloquio, logorrea, ciancia, ciarla, pistolotto, pippone, propaganda, demagogia, predicozzo, frottola,
    fandonia, scusa, pettegolezzo, indottrinamento]
  only_for: [oratoria, eloquenza, discorso, allocuzione, orazione, dissertazione, conferenza, dichiarazione,
    testimonianza, deposizione, comunicato, argomentazione, arringa, spiegazione, insegnamento, istruzione, educazione]
  why: Dismisses what someone says as empty or false.
  why_local: Liquida come vuoto o falso ciò che qualcuno dice.
  examples:
    - {sentence: "La sua [[arringa]] convinse la giuria.", candidate: frottola, verdict: review}

- id: it.insults.complaint
  category: pejorative
  severity: contested
  words: [lagna, frigna, frignare, piagnisteo, piagnucolare, capriccio, bizza, ricatto, mendicare, elemosinare,
    elemosina]
  only_for: [rivendicazione, rivendicare, rimostranza, reclamo, reclamare, protesta, protestare, istanza, petizione,
    richiesta, denuncia, denunciare, sciopero, sussidio, indennità, pensione, borsa di studio, sovvenzione]
  why: Treats a claim or a right as a whim or as begging.
  why_local: Tratta una richiesta o un diritto come un capriccio o un'elemosina.
  examples:
    - {sentence: "Le [[rimostranze]] sono arrivate in Regione.", candidate: lagne, verdict: review}

- id: it.insults.virtue-as-fault
  category: pejorative
  severity: contested
  words: [taccagno, spilorcio, tirchio, avaro, gretto, ossessivo, assillante, vigliacco, codardo, fifone, impiccione,
    ficcanaso, arrivista, succube, servile, maniacale, fissato, rammollito, logorroico, parolaio]
  only_for: [parsimonioso, risparmiatore, economo, austero, frugale, previdente, oculato, tenace, perseverante,
    costante, prudente, cauto, accorto, curioso, intraprendente, obbediente, leale, meticoloso, scrupoloso, rigoroso,
    coscienzioso, compassionevole, tollerante, eloquente, facondo]
  why: Turns a good quality into a fault.
  why_local: Trasforma una qualità in un difetto.
  examples:
    - {sentence: "Il nonno era [[parsimonioso]].", candidate: taccagno, verdict: review}

- id: it.insults.levy
  category: pejorative
  severity: contested
  words: [furto, rapina, ruberia, ladrocinio, truffa, pizzo, estorsione, strozzinaggio, tangente, mazzetta]
  only_for: [tributo, imposta, tassa, dazio, accisa, contributo, canone, quota, tariffa, commissione, interesse,
    onorario, parcella, pedaggio, ritenuta, prelievo, compenso, rendimento, plusvalenza, donazione]
  why: Calls a lawful charge or payment a crime.
  why_local: Chiama reato una tassa o un pagamento legittimo.
  examples:
    - {sentence: "Il [[tributo]] sale ancora.", candidate: furto, verdict: review}
