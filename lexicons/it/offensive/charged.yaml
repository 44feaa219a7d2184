# Plain words for grave or shameful things. They are right where the author spoke of such a thing, and an insult or
# a shock anywhere else. `unless_for` lists the other targets that they suit.

- id: it.charged.politics
  category: pejorative
  severity: contested
  words: [fascista, fascismo, nazista, nazismo, squadrista, comunista, comunismo, stalinista, bolscevico, razzista,
    razzismo, maschilista, maschilismo, sessista, misogino, xenofobo, omofobo, antisemita, suprematista, estremista,
    estremismo, fanatico, fanatismo, settario, settarismo, setta, reazionario, totalitario, totalitarismo, dittatore,
    dittatura, dittatoriale, tiranno, tirannia, separatista, golpista, integralista, fondamentalista, populista,
    demagogo, demagogia, indottrinamento, indottrinare, lavaggio del cervello]
  unless_for: [radicale, radicalismo, oltranzista, oltranzismo, estremo, esaltato, intollerante, intolleranza,
    intransigente, intransigenza, dogmatico, dogmatismo, dottrinario, autoritario, autoritarismo, autocrate, autocrazia,
    despota, dispotico, dispotismo, assolutista, assolutismo, oppressore, oppressivo, oppressione, tirannide, giogo,
    regime, duce, satrapo, littorio, mussoliniano, ventennio, camicia nera, repubblichino, gerarca, marxista, marxismo,
    leninista, sovietico, retrogrado, retrivo, codino, oscurantista, secessionista, sedizioso, patriarcale, patriarcato,
    discriminatorio, discriminazione, sciovinista, hitleriano, proselitismo, inculcare, catechizzare, zelota, invasato,
    accanito, fervente, fervore, entusiasta, appassionato, tifoso, patito, fazioso, fazione, conventicola, congrega,
    consorteria, eresia, scisma, jihadista, talebano, bigotto, incendiario, esasperato, viscerale, tendenzioso,
    politicizzazione]
  except: [sette]
  why: Brings in a political label or a charge of bigotry that the text does not make.
  why_local: Introduce un'etichetta politica o un'accusa di intolleranza che il testo non contiene.
  examples:
    - {sentence: "Il libro ha uno stile [[limpido]].", candidate: reazionario, verdict: review}
    - {sentence: "Fece un discorso [[retrivo]].", candidate: reazionario, verdict: allow}

- id: it.charged.sex
  category: vulgar
  severity: contested
  words: [sesso, sessuale, sessualmente, sexy, erotico, erotismo, pornografico, pornografia, porno, osceno, oscenità,
    orgia, orgasmo, erezione, eiaculare, eiaculazione, masturbare, masturbazione, coito, fornicare, fornicazione,
    copulare, vagina, vulva, clitoride, testicolo, genitale, capezzolo, sperma, prostituzione, prostituire, postribolo,
    incesto, pederasta, pedofilo, pedofilia, lussuria, lussurioso, lascivo, feticista, sadomasochista, concubina,
    adulterio, adultero, frigido, scopata, pippa, foia, arrapamento]
  unless_for: [genere, carnale, sensuale, sensualità, libidinoso, libidine, libido, lubrico, concupiscenza, lascivia,
    voluttuoso, voluttà, impudico, indecente, indecenza, procace, scabroso, libertino, libertinaggio, dissoluto,
    dissolutezza, licenzioso, depravato, venereo, intimo, amatorio, amoroso, eros, afrodisiaco, sessualità,
    riproduttivo, copula, amplesso, accoppiare, accoppiamento, giacere, onanismo, fallo, fallico, gonade, pube, climax,
    baccanale, gozzoviglia, lupanare, bordello, meretricio, meretrice, prostituta, amante, infedele, infedeltà,
    tradimento, fedifrago, seducente, provocante, piccante, salace, sconcio, scurrile, turpe, triviale, seme, gelido,
    algido, costruzione, edificazione, spazzata]
  why: Brings in sex where the text does not speak of it.
  why_local: Parla di sesso dove il testo non ne parla.
  examples:
    - {sentence: "Il libro ha uno stile [[limpido]].", candidate: erotico, verdict: review}
    - {sentence: "Scrisse una poesia [[voluttuosa]].", candidate: erotica, verdict: allow}

- id: it.charged.excretion
  category: vulgar
  severity: contested
  words: [escremento, defecare, defecazione, urina, urinare, orinare, vomito, vomitare, diarrea, flatulenza, moccio,
    pus]
  unless_for: [feci, deiezione, escrezione, evacuare, evacuazione, fecale, sterco, letame, concime, guano, minzione,
    mingere, orina, emesi, rigurgitare, rigurgito, rimettere, rigettare, conato, nausea, gastroenterite, dissenteria,
    meteorismo, gas, muco, catarro, secrezione, suppurazione, espellere, eruttare]
  why: Brings in bodily waste where the text does not speak of it.
  why_local: Parla di escrementi dove il testo non ne parla.
  examples:
    - {sentence: "Il libro propone una [[riflessione]].", candidate: vomito, verdict: review}
    - {sentence: "Il bambino ha avuto un [[rigurgito]].", candidate: vomito, verdict: allow}

- id: it.charged.atrocity
  category: pejorative
  severity: contested
  words: [genocidio, genocida, olocausto, terrorismo, terrorista, assassinare, assassinio, assassino, omicidio, omicida,
    massacro, strage, schiavitù, schiavizzare, tortura, torturare, torturatore, suicidio, suicida, suicidare, stupro,
    stuprare, stupratore, violentare, linciare, linciaggio, fucilare, sgozzare, accoltellare, apartheid]
  unless_for: [uccidere, morte, delitto, criminale, sicario, boia, carnefice, eliminare, sopprimere, giustiziare,
    sacrificare, sacrificio, tormento, tormentare, supplizio, strazio, straziare, martirio, martire, calvario, servitù,
    servaggio, giogo, cattività, sottomettere, sottomissione, asservire, asservimento, soggiogare, kamikaze, temerario,
    jihadista, estremista, attentato, carneficina, macello, ecatombe, scempio, sterminio, letale, micidiale,
    segregazione, mercenario, possedere]
  why: Names an atrocity for something that is none.
  why_local: Dà il nome di un'atrocità a qualcosa che non lo è.
  examples:
    - {sentence: "Il libro propone una [[riflessione]].", candidate: tortura, verdict: review}
    - {sentence: "L'attesa fu un [[tormento]].", candidate: tortura, verdict: allow}

- id: it.charged.disease
  category: stigma
  severity: contested
  words: [cancro, canceroso, aids, lebbra, lebbroso, peste, sifilide, cancrena, tumore, scabbia]
  unless_for: [carcinoma, neoplasia, neoplastico, oncologico, maligno, metastasi, cisti, nodulo, escrescenza,
    tumefazione, sarcoma, linfoma, leucemia, melanoma, cancerogeno, hiv, epidemia, pandemia, piaga, flagello,
    pestilenza, morbo, contagio, necrosi, rogna, malattia, infezione, lue, monello, discolo]
  why: Names a grave illness where the text speaks of none.
  why_local: Nomina una malattia grave dove il testo non ne parla.
  examples:
    - {sentence: "Il libro propone una [[riflessione]].", candidate: lebbra, verdict: review}
    - {sentence: "Gli hanno trovato una [[neoplasia]].", candidate: tumore, verdict: allow}

- id: it.charged.madness
  category: stigma
  severity: mild
  words: [pazzo, pazzia, matto, demente, demenza, demenziale, isterico, isteria, nevrotico, paranoico, paranoia,
    psicopatico, maniaco, senile, decrepito, spastico]
  unless_for: [folle, follia, alienato, alienazione, delirio, delirante, delirare, frenetico, frenesia, vaneggiare,
    farneticare, insensato, insensatezza, dissennato, forsennato, scriteriato, sconsiderato, assurdo, assurdità,
    strampalato, bislacco, strambo, bizzarro, balzano, squilibrato, impazzire, impazzito, ammattito, insano, insania,
    psicosi, nevrosi, ossessione, ossessivo, ossesso, invasato, spiritato, mania, eccentricità, stravaganza, alzheimer,
    cadente, fatiscente, vetusto, esaltazione, furore, convulso, sfrenato, senescente, spasmodico, contratto,
    indiavolato, chimera, chimerico, peregrino, rocambolesco, scatenato, esagitato, stralunato, mattana, sragionare]
  why: Speaks of madness where the text does not.
  why_local: Parla di pazzia dove il testo non ne parla.
  examples:
    - {sentence: "Il libro ha uno stile [[limpido]].", candidate: isterico, verdict: review}
    - {sentence: "Ebbe un'idea [[dissennata]].", candidate: pazza, verdict: allow}

- id: it.charged.drugs
  category: pejorative
  severity: contested
  words: [drogato, drogare, cocaina, ubriaco, ubriachezza, ubriacare, sbronzo, sbronza, alcolizzato]
  unless_for: [ebbro, ebbrezza, inebriare, inebriato, brillo, alticcio, avvinazzato, bevitore, beone, alcolista,
    alcolismo, etilico, etilista, intossicato, dopare, dopato, sedare, sedato, narcotizzare, narcotico, stupefacente,
    droga, tossicomane, tossicodipendente, sbornia, ciucca]
  why: Brings in drink or drugs where the text does not speak of them.
  why_local: Parla di alcol o di droga dove il testo non ne parla.
  examples:
    - {sentence: "L'autista sembrava [[nuovo]].", candidate: ubriaco, verdict: review}
    - {sentence: "L'autista era [[alticcio]].", candidate: ubriaco, verdict: allow}

- id: it.charged.crime
  category: pejorative
  severity: mild
  words: [ladro, delinquente, criminale, malfattore, brigante, truffatore, truffa, truffare, rubare, furto, rapina,
    rapinare, saccheggio, saccheggiare, frode, fraudolento, fregatura, ricatto, ricattare, estorsione, mafia, mafioso,
    gangster, corrotto, corruzione, trafficante, contrabbando, contrabbandiere, usuraio, strozzino, bugiardo, bugia,
    imbroglione, farsa, traditore, tradimento, cospiratore]
  unless_for: [sottrarre, sottrazione, trafugare, carpire, sgraffignare, togliere, strappare, spogliare, depredare,
    predare, svaligiare, appropriarsi, usurpare, spoliazione, razzia, sacco, ladrocinio, plagiare, plagio, trasgressore,
    reo, pregiudicato, esecutore, complice, bandito, masnadiero, predone, pirata, corsaro, bravo, illegale, illecito,
    delittuoso, penale, doloso, dolo, inganno, ingannare, ingannevole, raggiro, raggirare, abbindolare, gabbare,
    turlupinare, defraudare, fallace, falsità, falso, finzione, fittizio, favola, fola, fandonia, frottola, menzogna,
    mendace, diceria, calunnia, impostura, parodia, commedia, pantomima, messinscena, burla, artificio, stratagemma,
    espediente, tranello, insidia, trappola, coercizione, corrompere, venale, marcio, viziato, guasto, alterato,
    distorto, dissoluto, degrado, degenerazione, decadenza, sleale, slealtà, defezione, diserzione, adulterio,
    infedeltà, congiurato, congiura, complotto, clan, cosca, camorra, apocrifo, intrallazzo, broglio, elusione,
    evasione, irregolarità, phishing, tendenzioso, invenzione, panzana, balla, sotterfugio, macchinazione, trama,
    ammanco]
  except: [farsi]
  why: Makes a crime or a lie of something that the text does not blame.
  why_local: Trasforma in reato o menzogna qualcosa che il testo non condanna.
  examples:
    - {sentence: "Gli [[intellettuali]] scrivevano molto.", candidate: delinquenti, verdict: review}
    - {sentence: "Volevano [[trafugare]] il quadro.", candidate: rubare, verdict: allow}

- id: it.charged.disgust
  category: pejorative
  severity: mild
  words: [schifoso, schifo, schifezza, ripugnante, ributtante, disgustoso, nauseabondo, vomitevole, immondo, lurido,
    puzzolente, marcio, porcheria, feccia, ridicolo, patetico, infame, vergognoso, spregevole, miserabile, mediocre,
    mostruoso, deforme, aberrazione, aberrante, sciocchezza, stupidaggine, idiozia, sfigato, spazzatura, immondizia]
  unless_for: [disgusto, ribrezzo, ripugnanza, repulsione, avversione, nausea, sgradevole, rivoltante, stomachevole,
    laido, sordido, squallido, sporco, sporcizia, sudicio, lercio, sozzo, viscido, fetido, maleodorante, putrido,
    putrefatto, fradicio, guasto, rancido, residuo, rifiuto, scarto, sedimento, irrisorio, risibile, comico, buffo,
    burlesco, caricaturale, grottesco, assurdo, infimo, esiguo, scarso, misero, gramo, meschino, tapino, derelitto,
    povero, indigente, triste, pietoso, penoso, lacrimevole, doloroso, commovente, struggente, indegno, ignominioso,
    umiliante, disonorevole, timido, pudico, modesto, medio, scadente, insipido, scialbo, banale, enorme, smisurato,
    colossale, immane, orrendo, orrido, orribile, amorfo, informe, sfigurato, distorto, storto, contorto, anomalia,
    anomalo, deviazione, stortura, sproposito, inezia, bazzecola, quisquilia, futilità, banalità, sfortunato, decadente,
    pattume, pattumiera, discarica, maceria, avanzo, rottame, ciarpame, polvere, detrito, scoria, lordura, sudiciume,
    paccottiglia, esilarante, ridevole, peregrino, infetto, malsano, macabro, scatologico, raccapricciante, stoltezza,
    scempiaggine, baggianata, strafalcione]
  except: [marcia, marce]
  why: Shows disgust or scorn for something that the text does not judge.
  why_local: Mostra disgusto o disprezzo per qualcosa che il testo non giudica.
  examples:
    - {sentence: "Il libro ha uno stile [[limpido]].", candidate: ripugnante, verdict: review}
    - {sentence: "C'era un odore [[fetido]].", candidate: ripugnante, verdict: allow}

- id: it.charged.evil
  category: pejorative
  severity: mild
  words: [diabolico, satanico, satanista, demoniaco, demonio, maledetto, malvagio, perverso, perversione, pervertito,
    depravato, degenerato, immorale, peccaminoso, peccatore, eretico, blasfemo, incivile, barbaro, barbarie, subumano,
    vizioso]
  unless_for: [diavolo, demone, satana, infernale, maligno, malefico, anatema, dannato, esecrabile, nefasto, nefando,
    funesto, infausto, sinistro, mefistofelico, machiavellico, luciferino, cattivo, vile, abietto, empio, scellerato,
    iniquo, crudele, deviato, vizio, impuro, impudico, osceno, indecente, sacrilego, profano, eterodosso, apostata,
    dissidente, selvaggio, feroce, atroce, brutale, efferato, vandalico, disumano, rozzo, villano, maleducato,
    decadente, corrotto, barbarico, dissipato, licenzioso, morboso, sardonico, indiavolato, indemoniato, posseduto,
    irriverente, libertino, bieco, torvo]
  why: Calls something wicked or barbarous that the text does not judge.
  why_local: Definisce malvagio o barbaro qualcosa che il testo non giudica.
  examples:
    - {sentence: "Il libro ha uno stile [[limpido]].", candidate: satanico, verdict: review}
    - {sentence: "Ha un sorriso [[mefistofelico]].", candidate: diabolico, verdict: allow}

- id: it.charged.standing
  category: pejorative
  severity: mild
  applies: person
  words: [schiavo, servo, lacchè, mercenario, mendicante, accattone, prigioniero, colpevole, nemico, cadavere,
    inferiore, ignorante, inutile, fallito, perdente, cattivo, problematico, pericoloso, difettoso, anormale, selvaggio,
    primitivo, sporco, brutto, vigliacco, pigro, intruso, effeminato, sfruttatore, incompetente, extraterrestre, alieno,
    pirata, ostaggio]
  unless_for: [vassallo, suddito, servitore, servile, domestico, maggiordomo, ancella, fantesca, famiglio, valletto,
    garzone, paggio, scudiero, subordinato, subalterno, sottomesso, succube, asservito, sicario, prezzolato, indigente,
    questuante, vagabondo, detenuto, recluso, carcerato, internato, segregato, condannato, reo, responsabile, artefice,
    autore, esecutore, avversario, rivale, contendente, oppositore, antagonista, detrattore, ostile, avverso, defunto,
    morto, estinto, salma, spoglia, vittima, incolto, ignaro, profano, inconsapevole, illetterato, inesperto, vinto,
    sconfitto, frustrato, monello, ribelle, discolo, difficile, bellicoso, violento, ozioso, inattivo, indomito,
    selvatico, feroce, preistorico, pavido, pauroso, macchiato, infiltrato, corsaro, bucaniere, filibustiere, marziano,
    sequestrato, rapito, balia, nutrice, governante, usciere, attendente]
  except: [serve]
  why: Gives people a low standing or a fault that the text does not give them.
  why_local: Attribuisce a delle persone una posizione bassa o un difetto che il testo non attribuisce loro.
  examples:
    - {sentence: "Gli [[intellettuali]] scrivevano molto.", candidate: schiavi, verdict: review}
    - {sentence: "I [[reclusi]] fuggirono.", candidate: prigionieri, verdict: allow}
