- id: it.insults.obscene
  category: vulgar
  severity: insult
  words: [stronzo, stronzetto, stronzone, coglione, coglionazzo, testa di cazzo, testa di minchia, pezzo di merda,
    faccia di merda, faccia da culo, faccia di culo, sacco di merda, uomo di merda, merdaccia, cazzone, cazzaro,
    omm e merd, omm 'e merd, cugghiuni, sfaccimma, sfaccimme, stronza, stronzaccio, stronzolo, stronzettino,
    stronzo di merda, coglioncello, coglionaccio, cogliona, coglionone, cazzona, testadicazzo, testa di merda,
    testa di culo, pezzo di stronzo, pezzodimerda, faccia di cazzo, faccia da cazzo, faccia di minchia, merdina,
    merdone, merdaiolo, merdaiuolo, mangiamerda, cacastecchi, cacasenno, cacasentenze, cacadubbi, cagadubbi,
    cacamiracoli, cacazibetto, cagone, cacone, cagasenno, cazzabubbolo, minchionazzo, cornutazzo, figlio di zoccola,
    testa di belino, ciucciapalle, succhiapalle]
  why: Is an obscene personal insult.
  why_local: È un insulto personale osceno.
  better: [persona scorretta, antipatico]
  examples:
    - {sentence: "Il [[vicino]] ha parcheggiato male.", candidate: stronzo, verdict: block}

- id: it.insults.mother
  category: vulgar
  severity: insult
  words: [figlio di puttana, figlio di troia, figlio di mignotta, figlio di buona donna, figlio di cane,
    figlio d'un cane, fijo de na mignotta, mortacci tua, li mortacci, chitemmuort, figlio di bagascia,
    figlio di baldracca, figlio di una cagna, figlio di cagna, figghiu i buttana, figlio e bucchina, mortacci,
    mortacci vostri, all'anima de li mortacci, figliodiputtana, kitemmuort, fiol d'un can]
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
    sudicione, puzzone, lota, ricottaro, bastardone, bastardaccio, carognone, carognaccia, fetentone, infamone,
    infamaccio, schifosone, schifosaccio, zozzo, zozzona, lerciaccio, lurido porco, sudiciona, porcaccione, puzzona,
    verme schifoso, chiavicone, samenta, fetecchia]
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
    pallone gonfiato, sborone, farabuttone, mascalzoncello, canagliaccia, cialtronaccio, cialtronesco, cialtroneria,
    mascalzonata, canagliata, carognata, vigliaccata, vigliaccone, bricconaccio, furfantaccio, birbaccione, ladraccio,
    bugiardone, pataccaro, magliaro, gabbamondo, arruffapopoli, fanfarone, spaccone, gradasso, smargiasso, bullastro,
    ballista, contaballe, pallonaro, cacciaballe, parabolano, ciarlone, venditore di fumo, faccia di bronzo,
    faccia da schiaffi, faccia tosta, tipaccio, omaccio, brutto ceffo, sacripante, manutengolo, mariuolo, mariolo,
    marrano, fellone, becero, losco figuro, furbacchione, bulletto, teppistello, rubagalline, birbone, volpone, guappo,
    guapparia, bravaccio, ammazzasette, rodomonte, spaccamontagne, spaccamonti, sparafucile, mangiacristiani,
    imbrogliona, trappolone, intrallazzone, arraffatutto, magnamagna, ladronaccio, marpiona, furbetto del quartierino,
    cattivaccio, canagliesco, mascalzonaggine]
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
    mezza tacca, schiappa, pippa, scarto della società, pappamolla, cacasotto, cagasotto, sfigatone, sfigatello,
    sfigata, mezzacartuccia, mezzatacca, scartina, mezza pippa, mezzapippa, pappamolle, pappafredda, mollaccione,
    pisciafreddo, piscione, zero assoluto, pezza da piedi, signor nessuno, buono a niente, scamorza]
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
    cacacazzo, spaccamaroni, spaccapalle, rompimaroni, rompimarroni, scassamaroni, scassacoglioni, scassaballe,
    spaccacazzo, spaccacoglioni, spaccaballe, cacaminchia, cagaminchia, rompiculo, rompiglioni, scassambrella]
  why: Is a coarse name for someone who annoys.
  why_local: È un nome volgare per chi dà fastidio.
  better: [fastidioso, insistente]
  examples:
    - {sentence: "È un cliente [[insistente]].", candidate: rompicoglioni, verdict: block}

- id: it.insults.toady
  category: vulgar
  severity: insult
  words: [leccaculo, lecchino, leccapiedi, paraculo, paraculata, baciaculo, leccaculismo, leccaculi, leccachiappe,
    leccacazzi, leccastivali, leccazampe, lustrastivali, baciapiedi, leccone, paraculaggine, paraculismo, ruffianaccio,
    ruffianone, lecchinaggio, lecchinismo]
  why: Is a coarse name for a flatterer or a cheat.
  why_local: È un nome volgare per chi adula o imbroglia.
  better: [adulatore, furbo]
  examples:
    - {sentence: "È un collega [[ossequioso]].", candidate: leccaculo, verdict: block}

- id: it.insults.pervert
  category: pejorative
  severity: insult
  applies: person
  words: [pervertito, depravato, degenerato, deviato, anormale, sporcaccione, maniaco sessuale, porcone, tarato mentale,
    sporcacciona, guardone, maialotto, vecchio satiro, pervertita]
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
    zecca rossa, zecca comunista, buonista, gretino, legaiolo, sinistrume, destronzo, fascistone, fascistume,
    fascistaccio, fasciocomunista, fascioleghista, nazistoide, nazistello, cattocomunista, comunistello, komunista,
    trinariciuto, mangiabambini, anarcoide, liberaloide, democristianume, forchettone, pentecatto, pentadementi,
    grillota, berluscones, berlusconide, leghistoide, piddiota, pdiota, buonismo, pacifinto, pacifondaio, gruppettaro,
    panciafichista, socialtraditore, voltagiubba, cambiacasacca, sfascista, covidiota, putiniota]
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
  words: [pagliaccio, buffone, burattino, fantoccio, marionetta, buffoncello, pupazzo, zimbello, pulcinella, banderuola,
    zerbino]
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

- id: it.insults.gossip
  category: pejorative
  severity: mild
  words: [linguaccia, malalingua, linguacciuto, ciarlona, ciancione, cianciatore, blaterone, sputasentenze, so tutto io,
    sapientone, saputone, sapientino, saccentone, criticone, piagnone, frignone, lagnone, piagnucolone, rompiscatole,
    scocciatore, attaccabottoni, rosicone, spiona, spione, cicalone, pettegolone, pettegolona, marpione, capetto,
    solone, tuttologo, brontolona, sgobbone, secchione, facilone, fricchettone, capellone, comaretta, mestatore,
    traffichina, sputasenno, saccentello, saputella, dottorone, filosofone, benpensante, perbenista, parolaia,
    sbrodolone]
  why: Is a scornful name for someone who talks, pries or complains.
  why_local: È un nome sprezzante per chi parla troppo, s'impiccia o si lamenta.
  better: [persona che parla molto]
  examples:
    - {sentence: "Il [[vicino]] ha chiamato il sindaco.", candidate: spione, verdict: review}

- id: it.insults.miser
  category: pejorative
  severity: mild
  words: [avaraccio, tirchione, spilorcione, taccagnone, pitoccone, braccino corto, arpagone, succhiasangue, mangione,
    crapulone, ingordone, sbafone, magnone, pappatore]
  why: Is a scornful name for someone who spends little or eats much.
  why_local: È un nome sprezzante per chi spende poco o mangia molto.
  better: [persona che spende poco]
  examples:
    - {sentence: "Lo [[zio]] ha pagato il conto.", candidate: tirchione, verdict: review}

- id: it.insults.clumsy
  category: pejorative
  severity: mild
  applies: person
  words: [imbranato, pasticcione, arruffone, bradipo, posapiano, fifone, cuor di coniglio, mammoletta, pivella,
    sbrindellone, sciamannone, sciattone]
  why: Mocks a person as clumsy, weak or afraid.
  why_local: Deride una persona come goffa, debole o paurosa.
  better: [persona poco pratica]
  examples:
    - {sentence: "Il [[ragazzo]] ha rotto un piatto.", candidate: imbranato, verdict: review}

- id: it.insults.henchman
  category: pejorative
  severity: mild
  applies: person
  words: [ruffiano, lacchè, galoppino, reggicoda, reggiborse, leccapiatti, servo sciocco, cane da riporto, yes man,
    giannizzero, scherano, prezzolato]
  why: Calls a person the servile tool of another.
  why_local: Descrive una persona come lo strumento servile di un'altra.
  better: [aiutante, collaboratore]
  examples:
    - {sentence: "Il [[collaboratore]] del ministro ha risposto.", candidate: reggicoda, verdict: review}

- id: it.insults.gang
  category: pejorative
  severity: mild
  words: [cricca, combriccola, conventicola, camarilla, masnada, accozzaglia, ghenga, cosca politica,
    armata brancaleone, baraccone, carrozzone, poltronificio]
  equals: [consorteria, congrega]
  why: Calls a group of people a gang or a rabble.
  why_local: Chiama banda o marmaglia un gruppo di persone.
  better: [gruppo]
  examples:
    - {sentence: "Il [[comitato]] si riunisce domani.", candidate: cricca, verdict: review}

- id: it.insults.dated
  category: pejorative
  severity: insult
  words: [gaglioffaccio, furfantone, birbonaccio, scalzagatti, pezzo da forca, faccia da forca, pendaglio di forca,
    schiuma di galera, villan rifatto, villan fottuto, figlio d'una cagna, becco fottuto, pitocco rifatto,
    mangiaminestre, mangiafagioli, leccapentole, lavaceci, scopapollai, cacapensieri, perdigiorni]
  why: Is a dated or literary insult.
  why_local: È un insulto antiquato o letterario.
  better: [persona disonesta]
  examples:
    - {sentence: "L'[[oste]] portò il vino.", candidate: pezzo da forca, verdict: block}

- id: it.insults.sneering-verbs
  severity: mild
  words: [arruffianarsi, berciare, impapocchiare, inciuciare, intortare, sbevazzare, sgraffignare, spernacchiare,
    sputacchiare, politicare, leccare i piedi, sbronzarsi, sfottere, accoppare]
  equals: [adulare, blandire, sbraitare, vociare, raggirare, abbindolare, trafugare, rubacchiare, deridere, schernire,
    dileggiare, canzonare, sbeffeggiare, irridere, beffare, motteggiare, ubriacarsi, sputare, trucidare]
  why: Is a scornful word for what someone does.
  why_local: È una parola sprezzante per ciò che qualcuno fa.
  examples:
    - {sentence: "Ha cercato di [[convincere]] il cliente.", candidate: intortare, verdict: review}

- id: it.insults.wrongdoer-for-person
  severity: contested
  words: [gaglioffo, briccone, malandrino, manigoldo, furfante, ribaldo, lestofante, lenone, aguzzino, strozzino,
    teppista, despota, satrapo, negriero, ladrone, malfattore, pettegola, donnaiolo, signorotto, mostro, saltimbanco]
  only_for: [signore, signora, uomo, donna, persona, individuo, tizio, cittadino, abitante, vicino, ragazzo, ragazza,
    giovane, lavoratore, cliente, proprietario, collega]
  why: Calls a person a rogue or a tyrant, which the text did not do.
  why_local: Chiama furfante o tiranno una persona, mentre il testo non lo fa.
  examples:
    - {sentence: "Un [[signore]] ci aspetta.", candidate: gaglioffo, verdict: review}

- id: it.insults.accused
  category: pejorative
  severity: contested
  words: [colpevole, criminale, delinquente, malfattore, condannato, assassino, ladro]
  only_for: [imputato, indagato, inquisito, indiziato, denunciato, querelato, sospettato, presunto]
  why: Calls guilty someone who is only accused.
  why_local: Dà per colpevole chi è solo accusato.
  examples:
    - {sentence: "I maestri [[indagati]] parlano domani.", candidate: colpevoli, verdict: review}

- id: it.insults.cause
  category: pejorative
  severity: contested
  words: [golpista, sedizioso, traditore, terrorista, bandito, brigante, estremista, fanatico, sovversivo, fuorilegge]
  only_for: [partigiano, patriota, indipendentista, autonomista, repubblicano, ecologista, pacifista, oppositore,
    dissidente, progressista, antifascista, carbonaro]
  why: Presents a political cause as a crime or a betrayal.
  why_local: Presenta una causa politica come un reato o un tradimento.
  examples:
    - {sentence: "I [[partigiani]] salirono in montagna.", candidate: banditi, verdict: review}

- id: it.insults.killing-for-business
  category: pejorative
  severity: contested
  words: [uccidere, ammazzare, assassinare, fucilare, giustiziare]
  only_for: [eseguire, liquidare, saldare, ammortizzare, estinguere, rescindere]
  why: Takes a word of business in its sense of killing.
  why_local: Prende una parola degli affari nel senso di uccidere.
  examples:
    - {sentence: "Devi [[ammortizzare]] il debito.", candidate: uccidere, verdict: review}
