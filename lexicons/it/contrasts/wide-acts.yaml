# Italian contrasts in broad fields: acts and outcomes. Model-written; awaiting review by native speakers.
# Each joins the poles of several narrower entries, so that a hard word meets the plain opposites of its neighbours too
# (lauto, povero). Such pairs are loose, and go to review. Two words of one pole pass for each other, so a word that a
# narrower entry opposes to another of the pole must stay out.

- id: it.wide.calming
  verdict: review
  poles:
    - [fermare, sopire, assopire, ridurre, diminuire, spegnere, migliorare, blandire, chetare, ammansire, addomesticare,
       rabbonire, mitigazione, moderare, contenere, arginare, frenare, sdrammatizzare, disinnescare, calmare,
       tranquillizzare, rassicurare, placare, quietare, acquietare, rasserenare, rilassare, rassicurante, pacificare,
       sedare, lenire, consolare, confortante, tranquillizzante, alleviare, attenuare, attenuazione, mitigare,
       alleggerire, smorzare, sollievo, temperare, addolcire, attutire, stemperare, lenitivo, palliativo, alleviamento,
       ammorbidire, soffocare, raffreddare, abbattere, reprimere, represso, trattenere, domare, repressione, raffrenare,
       inibire, imbrigliare, tarpare, dissuadere, sconsigliare]
    - [svegliare, eccitare, peggiorare, aumentare, inferocire, sollecitare, pungolare, irritare, indispettire,
       inviperire, infervorare, rinfiammare, invelenire, avvelenare, sobillazione, aizzamento, surriscaldare,
       esasperazione, agitare, allarmare, preoccupare, turbare, inquietare, spaventare, innervosire, angosciare,
       aizzare, sconvolgere, allarmante, inquietante, preoccupante, impaurire, atterrire, terrorizzare, sgomentare,
       intimorire, sconcertare, sbigottire, esasperare, fomentare, istigare, sobillare, scuotere, spaventoso,
       terrificante, angoscioso, angosciante, minaccioso, impensierire, costernare, frastornare, raccapricciare,
       allibire, stizzire, imbestialire, corrucciare, perturbare, aggravare, acuire, acutizzare, inasprire,
       inasprimento, esacerbare, intensificare, accentuare, riacutizzare, rincrudire, esacerbazione, rinfocolare,
       attizzare, recrudescenza, aggravio, suscitare, destare, ravvivare, risvegliare, accendere, alimentare,
       infiammare, esaltare, galvanizzare, elettrizzare, sfogare, scatenare, sprigionare, sfogo, scatenamento, incitare,
       indurre, spingere, subornare]

- id: it.wide.welcome
  verdict: review
  poles:
    - [sancire, professare, abbracciare, adottare, sottoscrivere, desiderare, volere, bramare, gradire, accettare,
       accettazione, accogliere, accoglimento, approvare, approvazione, ammesso, ammissione, acconsentire, assentire,
       accordare, concedere, concesso, avallare, ratificare, convalidare, recepire, accondiscendere, assenso, consenso,
       aderire, accettabile, ricevibile, ammissibile, benaccetto, recepimento, ratifica, omologazione, gradimento,
       condividere, appoggiare, caldeggiare, sostegno, appoggio, plauso, benestare, affermare, affermazione, asserire,
       confermare, conferma, dimostrare, provare, avvalorare, corroborare, comprovare, attestare, suffragare,
       assicurare, dichiarare, ribadire, certificare, testimoniare, documentare, asserzione, attestazione,
       dimostrazione, sostanziare, statuire, convalida, riconfermare, rinnovare, rinnovo, validare, omologare,
       suggellare, favorevole, favore, pro, concorde, consenziente, propenso, incline, d'accordo, permettere, permesso,
       consentire, consentito, autorizzare, autorizzazione, tollerare, lecito, licenza, liberalizzare, legalizzare,
       permissivo, abilitare, tollerabile, sdoganare, legittimare, permissione, legalizzazione, liberalizzazione,
       abilitazione, concessione]
    - [abiurare, abiura, rinnegamento, apostasia, disconoscere, sconfessione, ricusa, disdegnare, rifiutare, rifiuto,
       respingere, respinto, rigettare, rigetto, negare, diniego, bocciare, bocciatura, ricusare, declinare, scartare,
       ripudiare, disapprovare, denegare, respingimento, ricusazione, ripulsa, ripudio, irricevibile, inammissibile,
       inaccettabile, sdegnare, rinnegare, reietto, reiezione, declinazione, disapprovazione, contestare, osteggiare,
       avversare, opposizione, contrastare, boicottare, contestazione, obiezione, boicottaggio, riprovazione, negazione,
       smentire, smentita, confutare, confutazione, contraddire, sfatare, ritrattare, sconfessare, invalidare,
       ritrattazione, sbugiardare, misconoscere, eccepire, annullare, annullamento, revocare, revoca, disdire, disdetto,
       disdetta, cancellare, cancellazione, rescindere, rescissione, recedere, recesso, vanificare, inficiare,
       contrario, contro, sfavorevole, avverso, ostile, dissenziente, restio, riluttante, refrattario, recalcitrante,
       ritroso, sfavore, contrarietà, vietare, divieto, proibire, proibizione, proibito, interdire, interdetto,
       interdizione, impedire, precludere, precluso, preclusione, inibire, bandire, veto, proscrivere, tabù, proibitivo,
       censurare, ostativo, proscrizione, inibizione, censura, restrizione]

- id: it.wide.clarity
  verdict: review
  poles:
    - [definito, chiarire, netto, ordinato, schiarire, distinto, lineare, palmare, perspicuità, limpidezza, nitidezza,
       lucidità, intelligibile, decifrabile, inequivoco, chiaro, evidente, palese, manifesto, ovvio, lampante,
       esplicito, comprensibile, inequivocabile, chiarezza, limpido, perspicuo, univoco, nitido, lapalissiano,
       eclatante, patente, flagrante, cristallino, trasparente, leggibile, evidenza, esplicativo, chiarificatore,
       illuminante, percepibile, percettibile, appariscente, vistoso, tangibile, espresso, dichiarato, noto, conosciuto,
       sicuro, certezza, indubbio, indiscutibile, incontestabile, innegabile, inconfutabile, assodato, accertato,
       indubitabile, incontrovertibile, inoppugnabile, sicurezza, acclarato, comprovato, appurato, garantito,
       irrefutabile, indiscusso, provato, esatto, preciso, accurato, puntuale, precisione, esattezza, rigoroso,
       dettagliato, minuzioso, circostanziato, particolareggiato, meticoloso, determinato, fedele, determinatezza,
       diretto, franco, schietto]
    - [torbido, velato, fosco, sfumato, larvato, amorfo, informe, farraginoso, adombrare, capzioso, involuto, contorto,
       tortuoso, criptare, inestricabile, aggrovigliato, labirintico, caliginoso, nebbioso, indefinibile, larvale,
       nebulosità, oscurità, vaghezza, fumosità, equivocità, enigmaticità, ambivalente, arzigogolo, garbuglio,
       ginepraio, groviglio, oscuro, confuso, ambiguo, incomprensibile, enigmatico, criptico, ermetico, astruso,
       nebuloso, sibillino, equivoco, ambiguità, misterioso, arcano, fumoso, indecifrabile, inintelligibile, indistinto,
       imperscrutabile, insondabile, inesplicabile, inspiegabile, illeggibile, esoterico, cervellotico, sfuggente,
       ermetismo, astrusità, invisibile, nascosto, impercettibile, occulto, latente, recondito, celato, segreto,
       inosservato, invisibilità, sotterraneo, mimetizzato, implicito, tacito, sottinteso, ignoto, incerto, dubbio,
       incertezza, dubbioso, discutibile, opinabile, controverso, presunto, ipotetico, insicuro, aleatorio,
       contestabile, presumibile, supposto, congetturale, dubitabile, contestato, sedicente, approssimativo, impreciso,
       inesatto, circa, pressappoco, all'incirca, imprecisione, generico, grossomodo, indeterminato, indefinito,
       approssimazione, orientativo, indicativo, approssimato, imprecisato, indeterminatezza, evasivo, elusivo,
       reticente]

- id: it.wide.telling
  verdict: review
  poles:
    - [divulgare, proclamare, annunciare, propalare, spifferare, spiattellare, confessare, dichiarare, esporre,
       pubblicare, palesamento, ostensione, confidenza, rivelare, rivelazione, svelare, mostrare, palesare, manifestare,
       esibire, ostentare, smascherare, esternare, disvelare, sfoggiare, confidare, esplicitare, denunciare,
       sbandierare, additare, esibizione, ostentazione, snudare, trapelare, svelamento, divulgazione, manifestazione,
       esternazione, smascheramento, parlare, dire, detto, proferire, esprimere, pronunciare, apparire, apparso,
       apparizione, comparire, comparso, comparsa, spuntare, riapparire, ricomparire, ricomparsa, riapparizione,
       emersione, chiarire, chiarimento, spiegare, delucidare, semplificare, semplificazione, districare, sbrogliare,
       chiarificazione, delucidazione, spiegazione, precisare]
    - [sottacere, adombrare, ammantare, reticenza, omertà, segretezza, sottintendere, acquattare, rintanare, appiattare,
       imboscare, occultazione, sotterfugio, segreto, mistero, nascondere, nascosto, celare, occultare, occultamento,
       coprire, coperto, dissimulare, mascherare, velare, camuffare, tacere, insabbiare, dissimulazione, secretare,
       rimpiattare, ricoprire, mimetizzare, eclissare, oscurare, nascondimento, mascheramento, camuffamento,
       insabbiamento, copertura, zittire, ammutolire, sparire, sparizione, scomparire, scomparso, scomparsa, svanire,
       dissolvenza, confondere, complicare, complicazione, ingarbugliare, offuscare, intricare, imbrogliare, confusione,
       mistificare, intorbidare]

- id: it.wide.truth
  verdict: review
  poles:
    - [sincero, onesto, veritiero, fedele, attendibile, credibile, vero, verità, veridico, reale, autentico, genuino,
       effettivo, autenticità, veridicità, verace, veracità, fondato, realtà, concreto, tangibile, esistente,
       realistico, materiale, concretezza, fattuale, oggettivo, palpabile, corporeo, corretto, giusto, esatto,
       esattezza, ragione, azzeccato, giustezza, affidabile, naturalezza, spontaneità, genuinità]
    - [copiato, capzioso, specioso, surrettizio, menzognero, ingannevole, fittizio, simulato, millantato, sedicente,
       pretestuoso, mistificante, adulterato, taroccato, falso, falsità, bugia, menzogna, finto, fasullo, contraffatto,
       mendace, apocrifo, posticcio, spurio, fandonia, frottola, falsificato, illusorio, inventato, fallace, bugiardo,
       mentito, artefatto, impostura, mistificazione, falsificazione, contraffazione, simulazione, mistificato,
       finzione, irreale, immaginario, astratto, utopico, chimerico, inesistente, virtuale, illusione, fantasia,
       onirico, apparente, utopia, immateriale, astrazione, fantomatico, fiabesco, immaginato, utopistico, fantasioso,
       irrealtà, chimera, miraggio, surreale, astrattezza, sbagliato, errato, erroneo, scorretto, inesatto, errore,
       sbaglio, torto, sbagliare, erroneità, inesattezza, sproposito, svarione, fuorviante, ingannatore, mistificatorio,
       artificiale, artificioso, sintetico, innaturale, affettato, forzato, artificio, artificiosità, manierato,
       lezioso, studiato, affettazione, costruito]

- id: it.wide.substance
  verdict: review
  poles:
    - [pratico, reale, realtà, concreto, effettivo, tangibile, esistente, realistico, materiale, concretezza, fattuale,
       oggettivo, palpabile, corporeo, toccabile, pratica, prassi, empirico]
    - [irreale, immaginario, illusorio, astratto, fittizio, utopico, chimerico, inesistente, virtuale, illusione,
       finzione, fantasia, onirico, apparente, utopia, immateriale, astrazione, fantomatico, fiabesco, immaginato,
       utopistico, fantasioso, irrealtà, chimera, miraggio, surreale, astrattezza, intangibile, impalpabile, incorporeo,
       etereo, inafferrabile, teoria, teorico, speculativo]

- id: it.wide.ease
  verdict: review
  poles:
    - [leggero, riposante, comodo, pratico, scorrevole, agevolezza, scioltezza, facilitare, spedito, disinvolto, facile,
       agevole, elementare, facilità, semplicità, lineare, banale, intuitivo, facilitato, accessibile, basilare,
       raggiungibile, praticabile, agibile, percorribile, transitabile, aiutare, aiuto, favorire, agevolare, assistere,
       promuovere, assecondare, soccorrere, coadiuvare, supportare, propiziare, agevolazione, ausilio, favoreggiare,
       incentivare, spalleggiare, appoggiare, sovvenire, giovare, contribuire, supporto, sostegno, soccorso,
       facilitazione, favoreggiamento, assistenza, collaborazione, sussidiare, patrocinare, fiancheggiare, parteggiare,
       agio, comodità, confortevole, comfort, chiarire, chiarimento, spiegare, delucidare, semplificare,
       semplificazione, districare, sbrogliare, chiarificazione, delucidazione, spiegazione, precisare, esplicitare]
    - [estenuante, spossante, gravoso, oneroso, massacrante, sfibrante, farraginoso, impervio, proibitivo, titanico,
       travagliato, tribolato, laborioso, defatigante, asperità, difficoltoso, intricare, fatica, stento, travaglio,
       ostacolo, complicanza, difficile, complesso, complicato, arduo, ostico, intricato, difficoltà, complessità,
       faticoso, impegnativo, macchinoso, astruso, improbo, contorto, malagevole, problematico, spinoso, disagevole,
       arzigogolato, ingarbugliato, articolato, sofisticato, elaborato, inaccessibile, irraggiungibile, impraticabile,
       inagibile, impenetrabile, inarrivabile, ostacolare, impedire, intralciare, intralcio, impedimento, contrastare,
       osteggiare, boicottare, sabotare, frenare, bloccare, inibire, ostruire, impacciare, inceppare, precludere,
       avversare, intoppo, impaccio, ostruzionismo, danneggiare, nuocere, pregiudicare, sabotaggio, boicottaggio,
       inibizione, tartassare, bistrattare, ingolfare, impastoiare, disagio, scomodo, scomodità, confondere, complicare,
       complicazione, ingarbugliare, offuscare, imbrogliare, confusione, mistificare, intorbidare]

- id: it.wide.benefit
  verdict: review
  poles:
    - [sano, pulito, igienico, giusto, adatto, opportuno, consono, idoneo, lieto, felice, provvido, propizio,
       giovamento, utile, profittevole, salutifero, utilità, proficuo, vantaggioso, fruttuoso, costruttivo, giovevole,
       efficacia, produttivo, utilizzabile, fruibile, funzionale, provvidenziale, fecondo, prezioso, servire, benefico,
       salutare, salubre, curativo, terapeutico, giovare, beneficio, salvifico, balsamico, corroborante, ricostituente,
       redditizio, remunerativo, lucroso, lucrativo, conveniente, vantaggio, pro, privilegio, avvantaggiare, favorire,
       privilegiare, agevolare, benigno, innocuo, inoffensivo, innocuità, atossico, fortunato, fortuna, fausto,
       favorevole, benaugurante, positivo, positività]
    - [inane, malsano, sbagliato, inadatto, rovinoso, disastroso, calamitoso, pernicioso, infelice, svantaggioso,
       inopportuno, esiziale, funesto, rovina, nocumento, detrimento, pregiudizio, iattura, inutile, inutilità, vano,
       inefficace, infruttuoso, superfluo, invano, sterile, inservibile, inefficacia, futile, inconcludente, vanità,
       inutilizzabile, ozioso, infecondo, improduttivo, nocivo, dannoso, insalubre, deleterio, nuocere, danno, lesivo,
       danneggiare, ledere, patogeno, pregiudizievole, tossico, corrosivo, malefico, antieconomico, fallimentare,
       controproducente, svantaggio, inconveniente, discapito, scapito, svantaggiare, sfavorire, penalizzare, handicap,
       maligno, pericoloso, velenoso, letale, mortale, micidiale, cancerogeno, canceroso, venefico, nocività, tossicità,
       fatale, mortifero, ferale, virulento, sfortunato, sfortuna, sventura, sventurato, disgrazia, infausto, nefasto,
       purtroppo, malasorte, iella, sciagura, sciagurato, malaugurato, avverso, disgraziato, avversità, scalogna,
       malcapitato, negativo, negatività]

- id: it.wide.safety
  verdict: review
  poles:
    - [sicuro, forte, solido, incolume, vivo, saldo, integro, intatto, sicurezza, protetto, innocuo, affidabile,
       riparato, riparo, salvo, stabile, stabilità, equilibrio, stabilizzare, solidità, incrollabile, bilanciato,
       saldezza, consolidato, assestato, radicato, stabilizzazione, assestamento, bilanciamento, certezza, indubbio,
       indiscutibile, incontestabile, innegabile, inconfutabile, assodato, accertato, indubitabile, incontrovertibile,
       inoppugnabile, acclarato, comprovato, appurato, inequivocabile, garantito, irrefutabile, indiscusso, provato,
       resistente, robusto, infrangibile, indistruttibile, durevole, tenace, inossidabile]
    - [precario, ambiguo, fatiscente, vacillante, pericolante, cadente, diroccato, incerto, malcerto, labile,
       pericoloso, pericolo, pericolosità, rischioso, rischio, insicuro, insicurezza, azzardato, insidioso, periglioso,
       malsicuro, minaccioso, temibile, insidia, repentaglio, azzardo, instabile, traballante, instabilità, squilibrio,
       malfermo, destabilizzare, precarietà, sbilanciato, barcollante, vacillare, traballare, ondeggiante, oscillante,
       destabilizzazione, fluttuazione, oscillazione, sbilanciamento, squilibrato, dubbio, incertezza, dubbioso,
       discutibile, opinabile, controverso, presunto, ipotetico, aleatorio, contestabile, presumibile, supposto,
       congetturale, dubitabile, contestato, sedicente, fragile, delicato, friabile, frangibile, deperibile]

- id: it.wide.progress
  verdict: review
  poles:
    - [avanzato, avanzare, espansione, moderno, avanzamento, ascendere, prosperare, affermarsi, decollare, rifiorire,
       fioritura, espandere, potenziare, incremento, slancio, rinascenza, crescita, ripresa, boom, sviluppo, prosperità,
       ascesa, rinascita, rilancio, apogeo, splendore, migliorare, miglioramento, migliore, meglio, miglioria,
       progredire, progresso, perfezionare, perfezionamento, ottimizzare, migliorativo, affinare, migliorabile,
       risollevare, riqualificare, riqualificazione, ottimizzazione, affinamento, evolvere, evoluzione, evoluto,
       sviluppato, progredito, civilizzato, civile, successo, riuscire, riuscita, affermazione, riuscito, vincente,
       trionfo, aumentare, aumento, crescere, accrescere, accrescimento, incrementare, salire, alzare, innalzare,
       innalzamento, elevare, lievitare, moltiplicare, maggiorare, crescente, rialzo, impennata, raddoppiare,
       amplificare, intensificare, accentuare, proliferare, incrementale, rimpinguare, gonfiare, dilatare, ampliare,
       estendere, massimizzare, accentuazione, proliferazione, moltiplicazione, intensificazione, amplificazione,
       elevazione, escalation, lievitazione, potenziamento, esponenziale, florido, fiorente, rigoglioso, prospero,
       lussureggiante, fiorire, sbocciare, rigoglio, verdeggiante, floridezza]
    - [stasi, rudimentale, stallo, ristagno, paralisi, impasse, regressivo, declinare, tramontare, languire, decadente,
       regredire, involvere, arenarsi, naufragare, tracollare, deperire, decadimento, deterioramento, disfacimento,
       sfaldamento, dissesto, sfacelo, rovina, degenerare, recessione, crisi, stagnazione, declino, depressione,
       contrazione, decadenza, tracollo, decrescita, crollo, tramonto, decadere, peggiorare, peggioramento, peggiore,
       peggio, aggravare, aggravamento, regresso, deteriorare, degradare, peggiorativo, involuzione, degenerazione,
       degradazione, regressione, scadimento, scadere, imbarbarimento, degrado, arretrato, sottosviluppato, primitivo,
       arretratezza, sottosviluppo, retrogrado, incivile, fallire, fallimento, insuccesso, fiasco, fallimentare, flop,
       fallito, naufragio, scacco, smacco, diminuire, diminuzione, calare, calo, ridurre, ridotto, riduzione,
       decrescere, decremento, scendere, sceso, abbassare, abbassamento, scemare, decurtare, decrescente, calante,
       flessione, ribasso, ridimensionare, dimezzare, assottigliare, contrarre, restringere, affievolire, minimizzare,
       erodere, falcidiare, diradare, limitare, ridimensionamento, decurtazione, affievolimento, assottigliamento,
       dimezzamento, contenimento, appassito, avvizzito, sfiorito, appassire, avvizzire, sfiorire, secco, languente,
       deperimento, inaridito, spoglio]

- id: it.wide.making
  verdict: review
  poles:
    - [creare, generare, unire, ricomporre, mantenere, conservare, preservare, restaurare, instaurare, diffondere,
       costruire, costruzione, edificare, erigere, eretto, fabbricare, creazione, fondare, innalzare, ricostruire,
       realizzare, edificazione, allestire, istituire, costituire, creatore, costruttore, formare, plasmare, forgiare,
       concepire, produrre, ricostruzione, fabbricazione, fondazione, erezione, realizzazione, costruttivo, riedificare,
       rifondare, prefabbricare, imbastire, ricostituire, riparare, riparazione, aggiustare, restauro, accomodare,
       risanare, ripristinare, rammendare, ricucire, rattoppare, rimediare, riassestare, ristrutturare, sanare,
       aggiustamento, risanamento, ristrutturazione, rifacimento, risistemare, riassettare, rimodernare, riadattare,
       rabberciare, riattare, abbellire, ornare, adornare, decorare, impreziosire, ingentilire, migliorare,
       miglioramento, migliore, meglio, miglioria, progredire, progresso, perfezionare, perfezionamento, ottimizzare,
       migliorativo, affinare, migliorabile, risollevare, riqualificare, riqualificazione, ottimizzazione, affinamento,
       salvare, salvezza, salvataggio, soccorrere, risparmiare, proteggere, protetto, protezione, difendere, difeso,
       tutelare, tutela, salvaguardare, salvaguardia, custodire, protettivo, preservazione, custodia, difensivo,
       schermare]
    - [dissipare, minare, funestare, falcidiare, dilaniare, sovvertire, debellare, estirpare, sradicare, scardinare,
       sconquassare, straziare, sbranare, devastazione, sterminare, annullare, cancellare, sopprimere, distruggere,
       distrutto, distruzione, demolire, demolizione, abbattere, abbattimento, smantellare, devastare, annientare,
       diroccare, atterrare, disfare, distruttore, disintegrare, annichilire, polverizzare, sgretolare, sfasciare,
       rovinare, spianare, annientamento, smantellamento, dissolvere, dissoluzione, disintegrazione, distruttivo,
       annichilimento, sgretolamento, devastante, incenerire, sventrare, stritolare, sfaldare, spappolare, fracassare,
       eradicare, rompere, rotto, rottura, guastare, danneggiare, spaccare, spezzare, frantumare, infrangere,
       danneggiamento, lacerare, strappare, squarciare, sbriciolare, scassare, deteriorare, sciupare, logorare,
       intaccare, frantumazione, lacerazione, rottame, sfascio, ammaccare, lesionare, scheggiare, dissestare,
       sgangherare, manomettere, sforacchiare, sbrecciare, imbruttire, deturpare, sfigurare, sfregiare, deformare,
       peggiorare, peggioramento, peggiore, peggio, aggravare, aggravamento, regredire, regresso, deterioramento,
       degenerare, degradare, peggiorativo, involuzione, degenerazione, degradazione, regressione, scadimento, scadere,
       imbarbarimento, degrado, uccidere, ucciso, ammazzare, assassinare, trucidare, minacciare, attaccare, aggredire,
       assalire, esporre, insidiare, pregiudicare, aggressione, attentare, lesione]

- id: it.wide.support
  verdict: review
  poles:
    - [sorreggere, patrocinare, propugnare, perorare, difendere, sostenere, favorire, promuovere, sponsorizzare,
       incentivare, anteporre, privilegiare, preferire, ricordare, aiutare, aiuto, agevolare, facilitare, assistere,
       assecondare, soccorrere, coadiuvare, supportare, propiziare, agevolazione, ausilio, favoreggiare, spalleggiare,
       appoggiare, sovvenire, giovare, contribuire, supporto, sostegno, soccorso, facilitazione, favoreggiamento,
       assistenza, collaborazione, sussidiare, fiancheggiare, parteggiare, incoraggiare, incoraggiamento, spronare,
       incitare, esortare, incentivo, motivare, invogliare, animare, incoraggiante, stimolo, sprone, esortazione,
       incitamento, stimolazione, motivazione, incentivazione, proteggere, protetto, protezione, difeso, tutelare,
       tutela, salvaguardare, salvaguardia, preservare, custodire, riparare, protettivo, preservazione, custodia,
       difensivo, schermare, approvare, approvazione, condividere, caldeggiare, avallare, appoggio, assenso, plauso,
       benestare, consigliare, consigliabile, raccomandare, raccomandabile, suggerire, indicato, accudire, curare]
    - [vessare, arginare, tormentare, perseguitare, angariare, bersagliare, combattere, avversare, trascurare,
       tralasciare, ignorare, negligere, ostacolare, ostacolo, impedire, intralciare, intralcio, impedimento,
       contrastare, osteggiare, boicottare, sabotare, frenare, bloccare, inibire, ostruire, impacciare, inceppare,
       precludere, intoppo, impaccio, ostruzionismo, danneggiare, nuocere, pregiudicare, sabotaggio, boicottaggio,
       inibizione, tartassare, bistrattare, ingolfare, impastoiare, scoraggiare, scoraggiamento, dissuadere,
       demoralizzare, disincentivare, demotivare, deterrente, scoraggiante, disincentivo, dissuasione, demoralizzazione,
       deterrenza, dissuasivo, minacciare, attaccare, aggredire, assalire, esporre, insidiare, aggressione, attentare,
       lesione, danneggiamento, disapprovare, disapprovazione, contestare, opposizione, contestazione, obiezione,
       riprovazione, sconsigliare, sconsigliabile, controindicato, diffidare, abbandonare, abbandono, maltrattare]

- id: it.wide.opening
  verdict: review
  poles:
    - [libero, sgombro, accessibile, aprire, aperto, apertura, spalancare, schiudere, schiuso, dischiudere, riaprire,
       riapertura, stappare, dischiuso, sbloccare, dissigillare, spalancato, apribile, permettere, permesso, consentire,
       consentito, autorizzare, autorizzazione, concedere, concesso, ammesso, tollerare, lecito, ammissibile, benestare,
       licenza, acconsentire, liberalizzare, legalizzare, permissivo, avallare, accordare, abilitare, tollerabile,
       sdoganare, legittimare, permissione, legalizzazione, liberalizzazione, abilitazione, concessione, sblocco,
       sturare, sgombrare, disostruzione, spurgare, decongestionare]
    - [precluso, inaccessibile, serrato, chiuso, chiusura, serrare, sbarrare, sigillare, richiudere, tappare, sprangare,
       sprangato, barricare, occludere, rinserrare, murare, ermetico, sigillatura, sbarramento, vietare, divieto,
       proibire, proibizione, proibito, interdire, interdetto, interdizione, impedire, precludere, preclusione, inibire,
       bandire, veto, proscrivere, inammissibile, tabù, proibitivo, censurare, ostativo, proscrizione, inibizione,
       censura, restrizione, bloccare, blocco, ostruire, otturare, intasare, ostruzione, occlusione, intasamento,
       congestione, ingorgare, ingolfare, impantanare]

- id: it.wide.liberty
  verdict: review
  poles:
    - [libertà, affrancato, emancipato, emancipazione, indipendente, indipendenza, autonomo, autonomia, sovrano,
       svincolato, indomito, liberazione, emancipare, affrancare, liberatore, riscattare, riscatto, affrancamento,
       scarcerare, scarcerazione, rilasciare, rilascio, svincolare, sprigionare, rilasciato, dissequestro, slegare,
       slacciare, staccare, sganciare, scollare, svitare, sbottonare, snodare, districare, disincagliare, divincolare]
    - [schiavo, schiavitù, prigioniero, asservito, asservimento, sottomesso, sottomissione, soggiogato, dipendente,
       dipendenza, servitù, succube, assoggettato, sudditanza, subordinato, subordinazione, cattività, vincolato,
       incatenato, oppresso, servaggio, soggezione, prigionia, opprimere, oppressione, sottomettere, soggiogare,
       asservire, assoggettare, schiavizzare, oppressore, tiranneggiare, dominazione, giogo, arrestare, arresto,
       incarcerare, incarcerazione, imprigionare, catturare, cattura, rinchiudere, rinchiuso, recludere, reclusione,
       detenzione, internare, ammanettare, carcerazione, segregare, ingabbiare, acciuffare, incatenare, detenere,
       detenuto, carcerare, confinare, intrappolare, relegare, imprigionamento, internamento, carcere, prigione,
       ingabbiato, annodare, allacciare, attaccare, fissare, agganciare, incollare, avvitare, abbottonare, ancorare,
       avvincere, avvinghiare, vincolare, appiccicare, affiggere, appendere]

- id: it.wide.giving
  verdict: review
  poles:
    - [dare, donare, restituire, offrire, regalare, concedere, prodigare, profondere, devolvere, concesso, concessione,
       conferire, accordare, assegnare, attribuire, elargire, erogare, fornire, largire, dispensare, tributare,
       attribuzione, assegnazione, conferimento, offerto, consegnare, porgere, donatore, rifornire, approvvigionare,
       dotare, munire, provvedere, corredare, generoso, generosità, munifico, prodigo, magnanimo, munificenza,
       liberalità, magnanimità, larghezza]
    - [carpire, estorcere, rubare, strappare, arraffare, usurpare, depredare, spillare, ghermire, togliere, tolto,
       revocare, negare, sottrarre, sottratto, privare, confiscare, requisire, sequestrare, espropriare, privazione,
       spogliare, defraudare, sottrazione, confisca, preso, beneficiario, donatario, sguarnire, avaro, avarizia,
       tirchio, spilorcio, taccagno, gretto, meschino, avido, avidità, cupidigia, tirchieria, grettezza, meschinità,
       esoso, cupido, ingordo, rapace, ingeneroso]

- id: it.wide.keeping
  verdict: review
  poles:
    - [mantenere, conservare, preservare, serbare, custodire, conservazione, mantenimento, trattenere, salvaguardare,
       perpetuare, tramandare, riserbare, tesorizzare, risparmiare, risparmio, economizzare, accantonare, tesaurizzare,
       lesinare, parsimonia, raccogliere, raccolto, radunare, riunire, accumulare, ammassare, concentrare, adunare,
       ammucchiare, assembrare, raggruppare, concentrazione, accumulo, assembramento, raduno, ammasso, convogliare,
       racimolare, raggranellare, accatastare, collezionare, raggruppamento, accumulazione, agglomerato, accentramento,
       impilare, accalcare, assommare, inanellare, affastellare, accozzare, rastrellare]
    - [buttare, gettare, eliminare, abbandonare, scartare, distruggere, perdere, sopprimere, cestinare, smaltire,
       dismettere, eliminazione, ributtare, scialacquare, spendere, speso, sprecare, spreco, sperperare, sperpero,
       dissipare, dilapidare, scialare, scialo, dispendio, sciupare, profondere, dissipazione, disperdere, disperso,
       spargere, sparso, sparpagliare, disseminare, dispersione, spandere, cospargere, sparpagliamento, distribuire,
       diradare, sperdere, spargimento, disseminazione, sguinzagliare, ridistribuire, sbandare, esaurire, consumare,
       prosciugare]

- id: it.wide.union
  verdict: review
  poles:
    - [adiacente, attiguo, contiguo, unito, coeso, attaccato, congiunto, comunanza, sodalizio, connubio, amalgama,
       simbiosi, sinergia, intreccio, unire, unione, congiungere, collegare, collegamento, connettere, connesso,
       unificare, unificazione, riunire, fondere, accorpare, associare, aggregare, saldare, accoppiare, abbinare,
       coesione, amalgamare, congiunzione, coniugare, combinare, accostare, allacciare, annettere, ricongiungere,
       raccordare, legame, connessione, collegato, aggregazione, fusione, coalizzare, confederare, mescolare, mischiare,
       accoppiamento, abbinamento, accorpamento, associazione, saldatura, ricongiungimento, unificato, concatenare,
       consorziare, consociare, compattare, ricompattare, riconnettere, ricollegare, riunificare, appaiare, incorporare,
       conglobare, affratellare, insieme, assieme, riunificazione, unità, raccogliere, raccolto, radunare, accumulare,
       ammassare, concentrare, adunare, ammucchiare, assembrare, raggruppare, concentrazione, accumulo, assembramento,
       raduno, ammasso, convogliare, racimolare, raggranellare, accatastare, collezionare, raggruppamento,
       accumulazione, agglomerato, accentramento, impilare, accalcare, assommare, inanellare, affastellare, accozzare,
       rastrellare, miscelare]
    - [separato, diviso, dilaniare, disgiunto, staccato, spezzare, lacerare, dicotomia, cesura, spaccatura, lacerazione,
       iato, divorzio, rottura, separare, separazione, dividere, divisione, staccare, distaccare, scindere, scisso,
       scissione, disgiungere, scollegare, disconnettere, dissociare, disgregare, frammentare, smembrare, spezzettare,
       disunire, frazionare, distacco, disgregazione, frammentazione, smembramento, spartire, suddividere, ripartire,
       isolare, recidere, tagliare, spaccare, frattura, scisma, secessione, sezionare, suddivisione, partizione,
       spartizione, frazionamento, dissociazione, disgiunzione, scollegamento, disconnessione, scorporare, sdoppiare,
       scompartire, bipartire, tripartire, biforcare, sminuzzare, tranciare, stralciare, parcellizzare, segmentare,
       fendere, disunione, disperdere, disperso, spargere, sparso, sparpagliare, disseminare, dispersione, dissipare,
       spandere, cospargere, sparpagliamento, distribuire, diradare, sperdere, spargimento, disseminazione,
       sguinzagliare, ridistribuire, sbandare, distinguere, smistare]

- id: it.wide.onset
  verdict: review
  poles:
    - [avvento, venire, creare, iniziare, inizio, cominciare, incominciare, avviare, avvio, principio, esordio,
       esordire, intraprendere, intrapreso, inaugurare, inaugurazione, iniziale, debutto, debuttare, principiare,
       albori, incipit, prologo, decorrenza, dapprima, origine, nascita, genesi, insorgere, insorgenza, instaurare,
       incipiente, nascente, inaugurale, apertura, sorgere, scaturire, originario, primordi, alba, avviamento,
       iniziazione, decollo, debuttante, esordiente, innesco, intavolare, nascere, nato, natalità, natale, apparire,
       apparso, apparizione, comparire, comparso, comparsa, spuntare, riapparire, ricomparire, ricomparsa,
       riapparizione, emersione, costruire, costruzione, edificare, erigere, eretto, fabbricare, creazione, fondare,
       innalzare, ricostruire, realizzare, edificazione, allestire, istituire, costituire, creatore, costruttore,
       formare, plasmare, forgiare, concepire, produrre, ricostruzione, fabbricazione, fondazione, erezione,
       realizzazione, costruttivo, riedificare, rifondare, prefabbricare, imbastire, ricostituire, arrivare, arrivo,
       giungere, giunto, pervenire, sopraggiungere, approdare, raggiungere, approdo, venuta]
    - [dileguarsi, dissipare, finire, terminare, termine, conclusione, cessare, cessazione, finale, conclusivo, epilogo,
       smettere, smesso, scadere, scadenza, infine, terminale, tramonto, chiusura, compimento, esaurire, estinzione,
       culminare, ultimazione, cessato, spirare, morire, morto, morte, mortalità, decesso, decedere, perire, sparire,
       sparizione, scomparire, scomparso, scomparsa, svanire, dissolvenza, distruggere, distrutto, distruzione,
       demolire, demolizione, abbattere, abbattimento, smantellare, devastare, annientare, diroccare, devastazione,
       atterrare, disfare, distruttore, disintegrare, annichilire, polverizzare, sgretolare, sfasciare, rovinare,
       spianare, annientamento, smantellamento, dissolvere, dissoluzione, disintegrazione, distruttivo, annichilimento,
       sgretolamento, devastante, incenerire, sventrare, stritolare, sconquassare, sfaldare, spappolare, scardinare,
       fracassare, eradicare, salpare, dipartita]
