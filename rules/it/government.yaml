# What each head takes. A key lists the markers that its words accept, the usual one first:
# a preposition, `direct` for no preposition, or `none` for a verb that has no such complement.
# A pronominal verb is a word of its own. docs/repair.md explains the tables.
# Before a noun: dipendere da una cosa.
verbs:
  direct: [abbandonare, abbassare, abbattere, abbellire, abbozzare, abbracciare, abbreviare, abolire, abrogare,
    accantonare, accarezzare, accelerare, accendere, accentuare, accertare, accettare, acciuffare, acclamare,
    accogliere, accompagnare, accorciare, accrescere, accudire, accumulare, acquisire, acquistare, acuire, addestrare,
    additare, addobbare, addurre, adocchiare, adoperare, adorare, adornare, adottare, affermare, afferrare, affiancare,
    affinare, affittare, affliggere, affrettare, affrontare, agevolare, aggiornare, aggirare, aggiungere, aggiustare,
    aggravare, aggredire, agitare, agognare, aiutare, alimentare, allargare, alleggerire, allenare, allentare,
    allestire, allevare, alleviare, allontanare, allungare, alterare, alzare, amare, ammassare, ammazzare, ammettere,
    amministrare, ammirare, ammonire, ampliare, analizzare, annientare, annotare, annoverare, annullare, annunciare,
    anticipare, applaudire, applicare, appoggiare, apportare, apprendere, apprestare, apprezzare, approfondire,
    approntare, approvare, appurare, aprire, archiviare, arginare, arrecare, arrestare, arricchire, articolare,
    asciugare, ascoltare, aspettare, asportare, assaggiare, assalire, assaporare, assassinare, assecondare, assediare,
    assicurare, assillare, assimilare, assoldare, assorbire, assumere, attaccare, attendere, attenuare, attirare,
    attivare, attrarre, attraversare, attuare, attutire, auspicare, avallare, avere, avvelenare, avversare, avvertire,
    avviare, avvisare, avvistare, avvolgere, baciare, bagnare, bandire, battere, bere, biasimare, bloccare, bocciare,
    boicottare, bonificare, bramare, bruciare, buttare, buttare giù, buttare via, cacciare, cagionare, calcolare,
    calmare, calpestare, camuffare, cancellare, cantare, canzonare, capire, caricare, catalogare, catturare, causare,
    celare, celebrare, censurare, cercare, certificare, chiamare, chiarire, chiedere, chiudere, cingere, circondare,
    citare, classificare, cogliere, coinvolgere, collocare, colmare, colpire, coltivare, comandare, commemorare,
    commentare, commettere, compensare, comperare, compiere, compilare, completare, complicare, comporre, comportare,
    comprare, comprendere, compromettere, comprovare, concedere, concepire, concernere, condividere, condizionare,
    conferire, confermare, confiscare, confondere, confutare, congelare, conoscere, conquistare, conseguire,
    conservare, considerare, consigliare, consolare, consolidare, constatare, consultare, consumare, contaminare,
    contattare, contemplare, contenere, contestare, contraddire, contrarre, controllare, convalidare, convincere,
    convocare, coordinare, copiare, coprire, correggere, corroborare, costituire, costruire, creare, criticare,
    cucinare, cucire, cuocere, curare, custodire, danneggiare, dare, debellare, decidere, decifrare, declinare,
    decorare, decretare, dedurre, definire, delimitare, delineare, deludere, demolire, denigrare, denunciare,
    depennare, deplorare, depositare, depurare, deridere, derubare, descrivere, desiderare, designare, destare,
    determinare, detestare, dettare, devastare, dichiarare, difendere, diffondere, dilapidare, dimenticare, dimostrare,
    dipingere, diramare, dire, dirigere, disapprovare, disattendere, discriminare, disdegnare, disdire, disegnare,
    disperdere, disprezzare, dissimulare, dissipare, distorcere, distribuire, distruggere, disturbare, divellere,
    divorare, divulgare, domandare, dominare, edificare, educare, effettuare, elaborare, elargire, eleggere, elencare,
    elevare, eliminare, elogiare, eludere, emanare, emettere, encomiare, enfatizzare, enumerare, erigere, erogare,
    esaltare, esaminare, esaudire, esaurire, escludere, escogitare, eseguire, esercitare, esibire, esigere, espandere,
    espellere, espletare, esplorare, esporre, esportare, esprimere, estendere, estinguere, estirpare, estrarre,
    evacuare, evidenziare, evitare, evocare, fabbricare, facilitare, falsificare, fare, fare vedere, favorire, ferire,
    fermare, festeggiare, finanziare, fingere, firmare, fissare, fiutare, fomentare, forgiare, formare, formulare,
    fornire, fotografare, frenare, frequentare, fronteggiare, fugare, garantire, generare, gestire, gettare, giudicare,
    giustificare, governare, gradire, guadagnare, guardare, guidare, gustare, identificare, ignorare, illuminare,
    illustrare, imboccare, imbrattare, imitare, immaginare, imparare, impartire, impedire, impiegare, implicare,
    imporre, impugnare, inasprire, inaugurare, incassare, incendiare, incentivare, includere, incontrare, incrementare,
    incrinare, incrociare, indebolire, indicare, indire, individuare, indossare, indovinare, infastidire, infliggere,
    influenzare, infondere, infrangere, ingaggiare, ingannare, ingerire, ingoiare, ingrandire, inibire, innalzare,
    innescare, inoltrare, inquinare, insegnare, inseguire, insidiare, installare, instaurare, insultare, intaccare,
    integrare, intensificare, intercettare, interessare, interpellare, interpretare, interrogare, interrompere,
    intervistare, intimidire, intralciare, intraprendere, intravedere, introdurre, intuire, invadere, inventare,
    investire, inviare, invidiare, invitare, invocare, ipotizzare, irritare, isolare, ispezionare, istituire, lambire,
    lanciare, lasciare, lasciare perdere, lavare, ledere, leggere, legittimare, lenire, licenziare, limitare,
    localizzare, lodare, logorare, maltrattare, mandare, mandare via, mangiare, manifestare, manomettere, mantenere,
    memorizzare, menzionare, meritare, mescolare, mettere, mettere da parte, mettere in atto, mettere in dubbio,
    mettere in evidenza, mettere in luce, mettere in pericolo, mettere in pratica, minare, minimizzare, misurare,
    mitigare, modificare, mollare, moltiplicare, monitorare, montare, mostrare, multare, muovere, narrare, nascondere,
    negare, negoziare, neutralizzare, noleggiare, nominare, notare, occultare, occupare, odiare, offendere, offrire,
    oltrepassare, omettere, onorare, opprimere, ordinare, organizzare, oscurare, ospitare, osservare, ostacolare,
    osteggiare, ostentare, ostruire, ottenere, ottimizzare, pagare, palesare, paventare, percepire, percorrere,
    perdere, perdonare, perfezionare, perlustrare, permettere, perpetrare, perquisire, perseguire, pescare,
    pianificare, piantare, picchiare, placare, plasmare, popolare, porre, portare a termine, portare avanti,
    portare via, possedere, posticipare, potenziare, praticare, preannunciare, precisare, precludere, prediligere,
    predisporre, preferire, pregare, prelevare, premiare, prendere, prendere in giro, prenotare, preoccupare,
    preparare, presentare, presidiare, pretendere, prevedere, prevenire, proclamare, produrre, proibire, prolungare,
    promettere, promulgare, promuovere, pronunciare, proporre, prorogare, prospettare, proteggere, provare, provocare,
    pubblicare, pulire, punire, quantificare, racchiudere, raccogliere, raccontare, racimolare, raddoppiare, radunare,
    raffigurare, rafforzare, raffreddare, raggiungere, rallentare, rammentare, rapire, rappresentare, rasentare,
    rassicurare, ratificare, realizzare, recapitare, recitare, reclamare, reclutare, recuperare, redarguire, redigere,
    reggere, registrare, regolare, rendere, rendere noto, reperire, reprimere, reputare, respingere, restaurare,
    restringere, revisionare, revocare, riaprire, riassumere, ribadire, ribaltare, ricalcare, ricavare, ricercare,
    ricevere, richiamare, richiedere, riciclare, riconoscere, ricoprire, ricordare, ricostruire, ridurre, riepilogare,
    rievocare, rifiutare, riformare, rifornire, rigettare, riguardare, rilanciare, rilasciare, rilevare, rimandare,
    rimborsare, rimpiangere, rimproverare, rimuovere, rincorrere, rinforzare, ringraziare, rinnovare, rintracciare,
    rinvenire, rinviare, riordinare, riparare, ripetere, riportare, riprendere, ripristinare, riprodurre, ripudiare,
    ripulire, risarcire, riscaldare, riscontrare, riscuotere, risolvere, risparmiare, rispettare, ristabilire,
    ristrutturare, ritardare, ritenere, ritirare, ritrarre, ritrovare, riunire, rivedere, rivelare, rivendicare,
    rompere, rovesciare, rovinare, rubare, sabotare, saccheggiare, sacrificare, saldare, salutare, salvaguardare,
    salvare, sancire, sanzionare, sbloccare, sbrigare, scacciare, scagliare, scalare, scaldare, scansare, scaricare,
    scartare, scavalcare, scavare, scegliere, schernire, schiacciare, sciogliere, sciupare, scompigliare, sconfiggere,
    scongiurare, sconvolgere, scoprire, scoraggiare, scordare, scorgere, scortare, scovare, scrivere, scrutare,
    scuotere, sedare, segnalare, seguire, selezionare, seminare, semplificare, sentire, seppellire, sequestrare,
    sfamare, sfidare, sfiorare, sfoggiare, sfogliare, sfruttare, sgomberare, sgridare, significare, simulare,
    sintetizzare, sistemare, smaltire, smantellare, smarrire, smentire, sminuire, smontare, smorzare, snellire,
    soccorrere, soddisfare, soffocare, sognare, sollecitare, sollevare, somministrare, sopportare, sopprimere,
    sorpassare, sorprendere, sorreggere, sorvegliare, sospendere, sostenere, sostituire, sottolineare, sottoscrivere,
    sottovalutare, sovvenzionare, spargere, spaventare, specificare, spedire, spegnere, spendere, sperimentare,
    sperperare, spezzare, spiare, spiegare, sposare, spostare, sprecare, stabilire, stampare, stanziare, stendere,
    sterminare, stilare, stimare, stipulare, strappare, stravolgere, stringere, stroncare, studiare, subire, suggerire,
    suonare, superare, supportare, suscitare, svegliare, svelare, sventare, sviluppare, svolgere, svuotare, tacitare,
    tagliare, temere, tenere, tentare, testare, tinteggiare, tirare, tirare fuori, toccare, togliere, tollerare,
    torturare, tracciare, tradire, tralasciare, tramandare, tranquillizzare, trarre, trascinare, trascurare,
    trasgredire, trasmettere, trasportare, trattenere, travolgere, trovare, truffare, turbare, tutelare, uccidere,
    ultimare, umiliare, usare, usurpare, utilizzare, vagliare, valorizzare, valutare, varare, varcare, vedere, vendere,
    vendicare, venerare, verificare, versare, vietare, vincere, violare, visionare, visitare, volere]
  direct, a: [adempiere, assolvere, condurre, portare]
  direct, di, da: [patire, soffrire]
  direct, di: [sapere, sospettare]
  a: [abbandonarsi, abbonarsi, abdicare, abituarsi, accedere, accennare, accingersi, accodarsi, acconsentire,
    accostarsi, adattarsi, addirsi, addivenire, adeguarsi, aderire, affacciarsi, afferire, affezionarsi, affidarsi,
    aggrapparsi, aggregarsi, allinearsi, alludere, ambire, ammontare, ancorarsi, andare incontro, anelare,
    appartenere, appassionarsi, appellarsi, appigliarsi, appoggiarsi, approdare, approssimarsi, arrendersi, aspirare,
    assistere, associarsi, assomigliare, assuefarsi, attaccarsi, attenere, attenersi, attingere, avere accesso,
    avere diritto, avvicinarsi, avvinghiarsi, badare, bussare, competere, concorrere, confarsi, conformarsi,
    consacrarsi, contrapporsi, contravvenire, contribuire, convenire, corrispondere, dare ascolto, dare fastidio,
    dare forma, dare il via, dare importanza, dare inizio, dare luogo, dare origine, dare retta, dare sostegno,
    dare spazio, dare una mano, dare vita, dedicarsi, disobbedire, dispiacere, disubbidire, equivalere, esporsi,
    fare appello, fare attenzione, fare caso, fare cenno, fare fronte, fare male, fare ricorso, fare riferimento,
    giovare, inchinarsi, inneggiare, iscriversi, ispirarsi, limitarsi, mettere fine, mirare, nuocere, obbedire,
    opporsi, ottemperare, ovviare, partecipare, pensare, pervenire, piacere, piegarsi, porre fine, porre rimedio,
    preludere, prendere parte, prepararsi, presenziare, prestare attenzione, prestarsi, provvedere, rapportarsi,
    rassegnarsi, rassomigliare, reagire, rendere omaggio, resistere, ribellarsi, richiamarsi, ricorrere, rifarsi,
    riferirsi, rimediare, rimettersi, rinunciare, risalire, rivolgersi, sfuggire, soccombere, soggiacere, somigliare,
    sopperire, sopravvivere, sottomettersi, sottoporsi, sottostare, sottrarsi, sovrintendere, sovvenire, spettare,
    subentrare, supplire, telefonare, tendere, tenere testa, ubbidire, uniformarsi, unirsi, votarsi]
  a, in: [andare, arrivare, credere, fare ritorno, giungere, recarsi, rientrare, ritornare, tornare, trasferirsi]
  a, su: [imporsi, puntare]
  a, di: [interessarsi, rispondere]
  a, verso: [dirigersi]
  di: [abbisognare, abbondare, abusare, accertarsi, accontentarsi, accorgersi, alimentarsi, ammalarsi, approfittare,
    appropriarsi, armarsi, arricchirsi, assicurarsi, avere bisogno, avere cura, avere necessità, avere paura,
    avere timore, avere voglia, avvalersi, avvantaggiarsi, avvedersi, beffarsi, beneficiare, brulicare, burlarsi,
    capacitarsi, cibarsi, circondarsi, compiacersi, comporsi, constare, convincersi, curarsi, difettare, diffidare,
    dimenticarsi, disfarsi, disinteressarsi, disperare, disporre, dolersi, dotarsi, dubitare, fare a meno,
    fare menzione, fare parte, fare sfoggio, fare uso, farsi beffe, farsi carico, fidarsi, fregiarsi, fruire, gioire,
    giovarsi, gloriarsi, impadronirsi, impicciarsi, impossessarsi, incaricarsi, infatuarsi, infischiarsi, innamorarsi,
    invaghirsi, liberarsi, macchiarsi, munirsi, necessitare, nutrirsi, occuparsi, peccare, pentirsi, persuadersi,
    prendere atto, prendere coscienza, prendere nota, prendersi cura, prendersi gioco, privarsi, pullulare,
    rammaricarsi, rammentarsi, rendersi conto, ricordarsi, ridere, riempirsi, risentire, sbarazzarsi, scordarsi,
    servirsi, sincerarsi, sparlare, spogliarsi, stancarsi, stufarsi, tenere conto, traboccare, trattarsi, usufruire,
    vantarsi, vendicarsi, vergognarsi]
  di, direct: [godere, mancare]
  di, per: [indignarsi, lagnarsi, lamentarsi, meravigliarsi, preoccuparsi, rallegrarsi, rattristarsi, scusarsi,
    sorprendersi, spaventarsi, stupirsi]
  di, su, direct: [discutere, trattare]
  da: [accomiatarsi, affiorare, affrancarsi, allontanarsi, assentarsi, astenersi, congedarsi, decorrere, defilarsi,
    derivare, desistere, difendersi, differenziarsi, differire, dimettersi, dipendere, discendere, discostarsi,
    disintossicarsi, dissentire, dissociarsi, distaccarsi, distanziarsi, distare, distinguersi, distogliersi,
    divergere, divincolarsi, divorziare, emanciparsi, emergere, emigrare, esimersi, esulare, evadere, fuggire,
    fungere, guardarsi, guarire, isolarsi, prendere le distanze, prendere spunto, prescindere, proteggersi, provenire,
    recedere, rifuggire, ripararsi, riprendersi, ritirarsi, salvarsi, scappare, scaturire, separarsi, sfilarsi,
    sganciarsi, sgorgare, sloggiare, smarcarsi, staccarsi, svincolarsi, trapelare, trarre origine, trarre profitto,
    trarre vantaggio, trasparire, uscire]
  da, per: [partire]
  in: [addentrarsi, articolarsi, avere fiducia, cimentarsi, concretizzarsi, confidare, confluire, convertirsi,
    culminare, degenerare, dividersi, eccellere, identificarsi, imbattersi, immedesimarsi, immergersi, immischiarsi,
    impegnarsi, incappare, inciampare, incorrere, infilarsi, infiltrarsi, inoltrarsi, inserirsi, insinuarsi,
    integrarsi, introdursi, intromettersi, irrompere, penetrare, perseverare, persistere, primeggiare, riflettersi,
    rifugiarsi, rispecchiarsi, sconfinare, sfociare, specializzarsi, sperare, sprofondare, tradursi, tramutarsi,
    trasformarsi, tuffarsi]
  in, a: [alloggiare, dimorare, entrare, insediarsi, intervenire, risiedere, stabilirsi]
  su: [accanirsi, arrampicarsi, avventarsi, basarsi, concentrarsi, dilungarsi, fare affidamento, fare leva, fare luce,
    focalizzarsi, fondarsi, gravare, imperniarsi, incentrarsi, incidere, incombere, indugiare, influire, informarsi,
    insistere, interrogarsi, meditare, mettere l'accento, pesare, poggiare, prevalere, pronunciarsi, ragionare,
    reggersi, ricadere, rimuginare, ripercuotersi, scommettere, soffermarsi, speculare, vegliare, vertere, vigilare]
  su, direct: [contare, indagare]
  con: [accordarsi, allearsi, arrabbiarsi, avere a che fare, coesistere, coincidere, collaborare, collidere,
    combaciare, commerciare, complimentarsi, conciliarsi, concordare, confidarsi, confinare, confrontarsi,
    congratularsi, consultarsi, convivere, cooperare, dialogare, essere d'accordo, familiarizzare, fidanzarsi,
    fondersi, gareggiare, giocherellare, incontrarsi, interagire, interferire, litigare, misurarsi, riconciliarsi,
    rivaleggiare, scherzare, scontrarsi, simpatizzare, solidarizzare, sposarsi, stridere]
  per: [adoperarsi, battersi, caratterizzarsi, intercedere, optare, parteggiare, prodigarsi, propendere, spasimare,
    tifare, transitare]
  per, direct: [votare]
  contro, per: [lottare, protestare]
  none: [abbassarsi, accadere, accendersi, accentuarsi, accorciarsi, accumularsi, acuirsi, addensarsi, addormentarsi,
    affievolirsi, aggravarsi, agire, allargarsi, allungarsi, alterarsi, alzarsi, ampliarsi, annoiarsi, apparire,
    appassire, appisolarsi, aprirsi, arrestarsi, asciugarsi, assopirsi, attenuarsi, atterrare, avere luogo, avvenire,
    avviarsi, bastare, bloccarsi, brillare, bruciarsi, cadere, calare, calmarsi, camminare, capitare, cenare,
    chiudersi, comparire, compiersi, complicarsi, comportarsi, concludersi, consolidarsi, consumarsi, coricarsi,
    correre, crearsi, crescere, crollare, decedere, decollare, decrescere, deteriorarsi, determinarsi, diffondersi,
    dilagare, dileguarsi, disperdersi, dissolversi, divampare, divenire, diventare, divertirsi, dormire, durare,
    echeggiare, esaurirsi, esistere, esordire, espandersi, esplodere, essere, estinguersi, evaporare, evolversi,
    fallire, fermarsi, fiorire, formarsi, funzionare, galleggiare, germogliare, guastarsi, impazzire, imperversare,
    inasprirsi, incendiarsi, indebolirsi, ingrandirsi, innalzarsi, intensificarsi, interrompersi, invecchiare,
    lavorare, levarsi, manifestarsi, mantenersi, marciare, mentire, modificarsi, moltiplicarsi, morire, muoversi,
    nascere, nascondersi, naufragare, nevicare, nuotare, oscillare, passeggiare, perdersi, perdurare, perire,
    permanere, pernottare, piangere, piovere, placarsi, pranzare, precipitare, predominare, presentarsi, prodursi,
    progredire, proliferare, prolungarsi, propagarsi, prosperare, protrarsi, radunarsi, rafforzarsi, raffreddarsi,
    realizzarsi, registrarsi, regnare, restare, restringersi, riapparire, ridursi, rilassarsi, rimanere, rimbombare,
    rinascere, ripetersi, riposare, riposarsi, riscaldarsi, risultare, risuonare, riunirsi, rivelarsi, rompersi,
    rovinarsi, sbadigliare, sbagliarsi, sbarcare, sbocciare, scadere, scaldarsi, scarseggiare, scatenarsi, scendere,
    sciogliersi, scivolare, scomparire, scoppiare, sedersi, sembrare, sentirsi, singhiozzare, smarrirsi, soggiornare,
    sorgere, sorridere, sostare, sparire, spegnersi, spezzarsi, splendere, spuntare, stabilizzarsi, stare, succedere,
    sussistere, svanire, svegliarsi, svenire, svilupparsi, svolgersi, svuotarsi, tacere, tenersi, tossire,
    tranquillizzarsi, trattenersi, tremare, trionfare, trovarsi, vacillare, vagare, verificarsi, viaggiare, vibrare,
    volare]
  a, direct: [cedere, giocare, replicare]
  in, a, di, con, direct: [vivere]
  su, per, a, in: [estendersi]
  in, a, direct: [abitare]
  per, su: [premere]
  contro: [cospirare, insorgere, inveire, scagliarsi, schiantarsi, tramare]
  direct, con: [comunicare, contrastare]
  direct, contro, per: [combattere]
  da, direct: [deviare]
  da, in: [venire]
  di, con: [chiacchierare, conversare, parlare]
  in, di: [consistere]
  direct, su: [riflettere]
  a, in, verso: [spostarsi]
# Before an infinitive, where that differs from the above or the verb takes a direct object: cercare di fare.
infinitives:
  direct: [adorare, amare, bastare, bisognare, bramare, convenire, desiderare, detestare, dovere, fare, gradire,
    intendere, lasciare, occorrere, odiare, osare, piacere, potere, prediligere, preferire, reputare, sapere,
    sembrare, sentire, significare, vedere, volere]
  di: [accertarsi, accettare, accordare, accusare, affermare, ammettere, annunciare, aspettare, asserire, assicurare,
    attendere, augurarsi, auspicare, cercare, cessare, chiedere, concedere, concordare, confessare, confidare,
    consentire, consigliare, constatare, credere, decidere, deliberare, dichiarare, dimenticare, dimostrare, dire,
    disdegnare, domandare, esigere, evitare, fingere, finire, garantire, giurare, immaginare, impedire, implorare,
    imporre, ingiungere, intimare, ipotizzare, meritare, minacciare, negare, omettere, ordinare, paventare,
    permettere, pianificare, precludere, prefiggersi, pregare, prescrivere, presumere, pretendere, prevedere,
    progettare, programmare, proibire, promettere, proporre, proporsi, raccomandare, rammentare, ribadire, richiedere,
    riconoscere, ricordare, rifiutare, rifiutarsi, ripromettersi, rischiare, ritenere, rivelare, scegliere,
    scongiurare, scordare, sforzarsi, smentire, smettere, sognare, sostenere, sperare, spiegare, stabilire, suggerire,
    supplicare, supporre, temere, tentare, terminare, tralasciare, trascurare, valutare, vietare]
  di, a: [pensare]
  a: [abituare, accingersi, adoperarsi, affrettarsi, aiutare, ambire, apprestarsi, arrischiarsi, autorizzare,
    azzardarsi, cominciare, condannare, continuare, convincere, costringere, decidersi, esitare, esortare, faticare,
    forzare, imparare, impegnarsi, incitare, incominciare, incoraggiare, indugiare, indurre, iniziare, insegnare,
    intestardirsi, invitare, istigare, mettersi, obbligare, ostinarsi, persuadere, portare, prepararsi, proseguire,
    provare, ridursi, riprendere, riuscire, sbrigarsi, seguitare, servire, sollecitare, sospingere, spingere,
    spronare, stentare, stimolare, tardare, venire]
  da: [dissuadere, distogliere]
# Before a second complement, after the object or in the passive: dotare una cosa di, dotato di.
second_complements:
  a: [abituare, accostare, adattare, addebitare, adeguare, adibire, affidare, aggiungere, anteporre, ascrivere,
    assegnare, assoggettare, attribuire, avvicinare, concedere, condannare, conferire,
    consacrare, consegnare, costringere, dare,
    dedicare, destinare, devolvere, donare, elargire, equiparare, esporre, imputare, indirizzare, inviare, ispirare,
    mandare, obbligare, offrire, regalare, restituire, ricondurre, rivolgere, sottoporre, subordinare, vincolare]
  a, con: [associare, collegare, connettere, legare, paragonare, unire]
  di: [accusare, arricchire, colmare, corredare, cospargere, defraudare, derubare, dotare, gremire, impregnare,
    incolpare, insignire, munire, privare, rifornire, spogliare, tacciare]
  di, con: [coprire, riempire]
  di, su: [avvertire, avvisare, informare]
  da: [accompagnare, allontanare, caratterizzare, causare, colpire, costituire, difendere, dispensare, distinguere,
    distogliere, dominare, escludere, esentare, esonerare, espellere, estromettere, formare, invadere, isolare,
    liberare, occupare, pervadere, popolare, preservare, proteggere, provocare, salvare, segnare, separare,
    svincolare, tutelare]
  con: [abbinare, alternare, barattare, combinare, conciliare, condividere, confondere, confrontare, coniugare,
    decorare, equipaggiare, mescolare, premiare, ricompensare, rimpiazzare, scambiare, sostituire]
  in: [coinvolgere, convertire, dividere, frazionare, immergere, suddividere, tramutare, trasformare]
  su: [basare, concentrare, fondare, incentrare]
  da, di: [circondare, comporre]
# A verb with several senses takes this preposition when it replaces one of these verbs.
senses:
  affacciarsi su: [dominare, sovrastare]
  mettersi a: [accingersi, apprestarsi]
  trasformarsi in: [divenire, diventare]
  stare per: [accingersi, apprestarsi]
  tornare a: [riprendere]
  finire in: [confluire, sfociare]
  stare in: [consistere, risiedere]
  passare a: [convertirsi]
  scappare da: [eludere, evitare, fuggire, sfuggire]
  ricordarsi di: [rammentare, rievocare]
  lamentarsi di: [criticare, denunciare, deplorare]
  scendere da: [sbarcare]
  giocare contro: [affrontare, ospitare, sfidare]
  cadere in: [incappare, incorrere]
  vivere in: [occupare, popolare]
  vivere di: [cibarsi, nutrirsi, sostentarsi]
  parlare di: [accennare, affrontare, alludere, citare, descrivere, menzionare, narrare, riferirsi, riguardare,
    trattare, vertere]
  lavorare con: [adoperare, impiegare, usare, utilizzare]
  spendere in: [investire]
  investire in: [puntare, scommettere]
  contare su: [affidarsi, confidare, disporre, fare affidamento, fidarsi, sperare]
  credere in: [confidare]
  trattare di: [narrare, raccontare, vertere]
  passare per: [attraversare, percorrere, transitare]
  occuparsi di: [accudire, affrontare, amministrare, badare, curare, gestire, provvedere, seguire, trattare]
  servirsi di: [adoperare, avvalersi, impiegare, usare, utilizzare]
  venire da: [derivare, discendere, provenire, risalire, scaturire, trarre origine]
  rispondere di: [farsi carico]
  uscire da: [abbandonare, evacuare, lasciare, sgomberare]
  lottare contro: [avversare, combattere, contrastare, fronteggiare, opporsi, osteggiare]
  lottare per: [battersi, chiedere, difendere, esigere, lavorare, perseguire, premere, reclamare, rivendicare]
  andare contro: [contraddire, contravvenire, infrangere, trasgredire, violare]
  parlare con: [confrontarsi, consultare, contattare, conversare, dialogare, interpellare, interrogare, rivolgersi]
  salire su: [arrampicarsi, scalare]
  entrare in: [accedere, invadere, irrompere, penetrare, varcare]
  pensare a: [considerare, meditare, ponderare, ricordare, rievocare, riflettere, valutare]
  credere a: [fidarsi]
  tenere a: [apprezzare]
  parlare a: [rivolgersi, telefonare]
  venire a: [andare, approdare, arrivare, giungere, intervenire, partecipare, pervenire, presentarsi, presenziare,
    recarsi, rientrare, ritornare, tornare, trasferirsi]
  riflettere su: [considerare, meditare, pensare, ponderare, ragionare, rimuginare, valutare]
# Verbs whose person is an indirect object (gli chiede di uscire), and verbs whose person is a direct one (lo obbliga a uscire).
dative: [chiedere, competere, concedere, consentire, consigliare, convenire, dire, dispiacere, domandare, giovare,
  impedire, imporre, ingiungere, insegnare, intimare, ordinare, permettere, piacere, precludere, prescrivere,
  proibire, promettere, proporre, raccomandare, richiedere, spettare, suggerire, telefonare, vietare]
accusative: [accusare, aiutare, autorizzare, condannare, convincere, costringere, dissuadere, esortare, forzare,
  implorare, incitare, incoraggiare, indurre, invitare, istigare, obbligare, persuadere, portare, pregare,
  sollecitare, spingere, spronare, stimolare, supplicare]
# Verbs that need no pronoun when the subject undergoes the change: i prezzi aumentano. They then take essere.
labile:
  [affondare, aumentare, avanzare, cambiare, cessare, cominciare, continuare, diminuire, finire, guarire, iniziare,
    migliorare, mutare, passare, peggiorare, procedere, proseguire, salire, terminare, trascorrere, variare]
# Other verbs of saying and giving, after which a person is the addressee and no direct object.
addressing: [annunciare, chiarire, comunicare, confermare, confessare, descrivere, dichiarare, fornire, illustrare,
  indicare, mostrare, narrare, notificare, pagare, prestare, raccontare, riferire, rivelare, segnalare, spiegare,
  trasmettere, vendere]
# Verbs whose subject is what pleases, and verbs whose subject is the one who is pleased.
pleasing: [dispiacere, garbare, occorrere, piacere]
liking: [adorare, amare, apprezzare, avere bisogno, desiderare, detestare, gradire, necessitare, odiare, preferire,
  volere]
# Verbs and conjunctions after which a clause needs the subjunctive, and those after which it needs the indicative.
subjunctive: [affinché, auspicare, benché, chiedere, desiderare, esigere, evitare, impedire, malgrado, nonostante,
  permettere, preferire, pretendere, purché, qualora, sebbene, sperare, temere, volere]
indicative: [anche se, giacché, poiché, siccome]
# Verbs that are never used without their pronoun.
always_pronominal: [accanirsi, accingersi, accorgersi, appisolarsi, arrabbiarsi, arrendersi, assentarsi, assopirsi,
  astenersi, attenersi, avvalersi, avvedersi, azzardarsi, cimentarsi, fidarsi, imbattersi, immischiarsi, impadronirsi,
  impossessarsi, infischiarsi, intestardirsi, intromettersi, invaghirsi, lagnarsi, ostinarsi, pentirsi,
  prendersi cura, rammaricarsi, rendersi conto, ribellarsi, sincerarsi, vergognarsi]
# Verbs whose compound tenses take essere: è arrivata. So does every pronominal verb.
with_be: [accadere, accorrere, affiorare, ammontare, andare, apparire, appartenere, appassire, approdare, arrivare,
  atterrare, avvenire, bastare, cadere, calare, capitare, comparire, confluire, consistere, convenire, costare,
  crescere, crollare, culminare, decadere, decedere, decollare, decrescere, degenerare, derivare, dilagare, dimagrire,
  dipendere, discendere, dispiacere, divampare, divenire, diventare, durare, emergere, emigrare, entrare, esistere,
  esondare, esplodere, essere, evadere, evaporare, fallire, fiorire, fuggire, germogliare, giungere, impazzire,
  incappare, incorrere, ingrassare, insorgere, intervenire, invecchiare, lievitare, mancare, marcire, migrare, morire,
  nascere, naufragare, occorrere, parere, partire, penetrare, perdurare, perire, pervenire, piacere, precipitare,
  prevalere, progredire, prosperare, provenire, restare, retrocedere, riapparire, ricadere, ricomparire, ricorrere,
  rientrare, rimanere, rinascere, rincarare, rincasare, ripartire, risalire, risorgere, risultare, ritornare,
  riuscire, sbarcare, sbocciare, scadere, scappare, scattare, scaturire, scendere, scivolare, scomparire, scoppiare,
  sembrare, sfociare, sfuggire, sgorgare, sopraggiungere, sopravvenire, sopravvivere, sorgere, sparire, sprofondare,
  spuntare, stare, straripare, subentrare, succedere, sussistere, svanire, svenire, tornare, transitare, trapelare,
  trasparire, uscire, venire]
# Verbs that do without it only when they have two complements, or in the passive.
mostly_pronominal: [basarsi, dedicarsi, dimettersi, incentrarsi, opporsi, innamorarsi, recarsi]
adjectives:
  a: [abituato, accanto, accessibile, addetto, addosso, aderente, adiacente, affezionato, affiliato, affine,
    aggrappato, allergico, analogo, antecedente, anteriore, antistante, aperto, appartenente, applicabile,
    assimilabile, assuefatto, attaccato, attento, attiguo, attinente, attorno, attribuibile, avverso, avvezzo,
    confacente, conforme, congeniale, connesso, consono, contiguo, contrapposto, contrario, corrispondente, davanti,
    dedicato, dedito, destinato, devoto, dietro, dinanzi, disposto, dovuto, equiparabile, equivalente, esposto,
    estraneo, favorevole, fedele, gradito, grato, grazie, identico, impermeabile, imputabile, inaccessibile, inadatto,
    incline, incontro, indifferente, inerente, inferiore, innanzi, insensibile, intento, interessato, intollerante,
    intorno, intrinseco, iscritto, legato, limitrofo, obbligato, opposto, orientato, ostile, parallelo, pari,
    posteriore, precedente, predisposto, preferibile, preposto, propenso, propizio, proporzionale, prossimo,
    refrattario, relativo, resistente, restio, riconducibile, riconoscente, riluttante, rivolto, sensibile,
    sfavorevole, simile, soggetto, somigliante, sottoposto, subordinato, successivo, superiore, teso, uguale, vicino,
    vincolato, vulnerabile]
  a, per: [adatto, adeguato, dannoso, essenziale, idoneo, indispensabile, necessario, nocivo, pronto, sufficiente,
    utile]
  di: [affamato, amante, amico, ansioso, appassionato, assetato, avido, bisognoso, bramoso, brulicante, capace,
    caratteristico, carico, certo, colmo, colpevole, consapevole, conscio, contemporaneo, convinto, coperto, cosparso,
    curioso, debitore, degno, denso, desideroso, dotato, entusiasta, esclusivo, fiero, fitto, fornito, geloso, ghiotto,
    gremito, ignaro, impaziente, incapace, incaricato, inconsapevole, indegno, innamorato, intriso, invece, invidioso,
    memore, meritevole, munito, nativo, nemico, orfano, orgoglioso, originario, partecipe, passibile, pieno, pregno,
    prima, privo, proprio, provvisto, pur, rappresentativo, reo, responsabile, ricolmo, rispettoso, saturo, sazio,
    scevro, sicuro, sospettato, sprovvisto, stanco, stracolmo, stufo, suscettibile, timoroso, tipico, traboccante,
    zeppo]
  di, per: [contento, felice, lieto, soddisfatto]
  da: [affetto, afflitto, alieno, assente, avulso, derivante, differente, difficile, dipendente, dissimile,
    distaccato, distante, distinto, diverso, esente, esonerato, facile, fuori, immune, impossibile, indipendente,
    indistinguibile, inscindibile, inseparabile, isolato, libero, lontano, proveniente, reduce, semplice, separato,
    slegato, svincolato]
  in, di: [abile, bravo, esperto]
  con: [affettuoso, aggressivo, arrabbiato, benevolo, coerente, compatibile, comprensivo, concorde, confinante,
    cordiale, cortese, crudele, d'accordo, duro, educato, esigente, furioso, generoso, gentile, imparentato,
    incompatibile, indulgente, intransigente, paziente, premuroso, scortese, severo, sincero, solidale, sposato,
    tollerante]
  per: [angosciato, benefico, buono, cattivo, celebre, conosciuto, conveniente, cruciale, decisivo, deleterio,
    determinante, famoso, fondamentale, giusto, ideale, importante, insufficiente, inutile, noto, ottimo, perfetto,
    pericoloso, preoccupato, prezioso, rinomato, rischioso, salutare, tossico, valido, vantaggioso, vitale]
  direct: [come, con, durante, malgrado, mediante, nonostante, secondo, senza, tramite]
  di, in: [abbondante, carente, povero, ricco, scarso]
  in: [coinvolto, competente, ferrato, immerso, impegnato, laureato, specializzato, versato]
  su: [basato, concentrato, fondato, incentrato]
  a, con: [comparabile, paragonabile]
nouns:
  a: [accenno, accesso, adattamento, adesione, aggressione, aiuto, allergia, allusione, alternativa, appartenenza,
    appello, appoggio, apporto, attaccamento, attacco, attentato, avvicinamento, contributo, critica, dedizione,
    diritto, esposizione, fedeltà, invito, iscrizione, obbedienza, obiezione, omaggio, opposizione, partecipazione,
    propensione, reazione, replica, resistenza, ricorso, riferimento, rinuncia, risposta, ritorno, sostegno,
    sottomissione, supporto, tendenza, visita]
  di: [assenza, bisogno, carenza, desiderio, difesa, mancanza, menzione, necessità, paura, rifiuto, scarsità, timore,
    uso, voglia]
  per, verso: [affetto, ammirazione, amore, attrazione, avversione, curiosità, devozione, disprezzo, entusiasmo, gusto,
    odio, passione, predilezione, preferenza, preoccupazione, rispetto, simpatia, stima]
  in: [coinvolgimento, fede, fiducia, immersione, ingerenza, ingresso, intromissione, investimento, specialista]
  su: [conseguenza, controversia, dibattito, discussione, effetto, impatto, incidenza, indagine, influenza, influsso,
    polemica, ricaduta, riflessione, ripercussione]
  con: [accordo, affinità, alleanza, analogia, collaborazione, collegamento, colloquio, contatto, incontro, intesa,
    legame, patto, rapporto, relazione, riunione, scontro, somiglianza]
  da: [allontanamento, dipendenza, distacco, distanza, fuga, indipendenza, separazione, uscita]
  contro, per: [lotta, protesta]
  a, per: [ostacolo, rimedio, soluzione]
  contro: [battaglia, campagna, vaccino]
  per, verso, a: [interesse]
examples:
  - ["Molti [[rifiutano]] le vacanze.", rinunciano, "Molti rinunciano alle vacanze."]
  - ["Il paese [[dispone]] di un medico.", ha, "Il paese ha un medico."]
  - ["La squadra [[cerca]] di vincere.", prova, "La squadra prova a vincere."]
  - ["Il libro [[descrive]] i fiumi.", parla, "Il libro parla dei fiumi."]
  - ["È un cortile [[attiguo]] alla scuola.", lontano, "È un cortile lontano dalla scuola."]
