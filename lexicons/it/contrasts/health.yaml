# Italian contrasts: health, the body and safety. Model-written; awaiting review by native speakers.

- id: it.health.benign
  poles:
    - [benigno, innocuo, inoffensivo, innocuità, atossico]
    - [maligno, nocivo, dannoso, pericoloso, tossico, velenoso, letale, mortale, pernicioso, deleterio, micidiale,
       cancerogeno, canceroso, venefico, nocività, tossicità, esiziale, fatale, mortifero, ferale, funesto, virulento]
  examples:
    - {sentence: "Il tumore è [[benigno]].", candidate: maligno, verdict: block}
    - {sentence: "Il tumore è [[benigno]].", candidate: innocuo, verdict: allow}

- id: it.health.beneficial
  poles:
    - [benefico, salutare, salubre, sano, giovevole, curativo, terapeutico, giovare, giovamento, beneficio, fare bene,
       salvifico, balsamico, corroborante, ricostituente]
    - [nocivo, dannoso, malsano, insalubre, deleterio, pernicioso, nuocere, nocumento, danno, lesivo, fare male,
       danneggiare, ledere, patogeno, pregiudizievole, tossico, corrosivo, malefico]

- id: it.health.healthy
  poles:
    - [sano, salute, guarito, in salute, in forma, sanità, benessere]
    - [malato, malattia, ammalato, infermo, infermità, indisposto, malaticcio, cagionevole, patologia, patologico,
       morbo, malessere, malanno, sofferente, degente, febbricitante, acciaccato, malandato, morboso, insano, acciacco]

- id: it.health.heal
  poles:
    - [guarire, guarigione, risanare, ristabilirsi, rimettersi, riprendersi, sanare, remissione, risanamento,
       convalescenza, ristabilimento, riabilitazione]
    - [ammalarsi, ammalare, contagiarsi, ricaduta, recidiva, aggravarsi, infettarsi, riammalarsi]

- id: it.health.improve
  poles:
    - [migliorare, miglioramento, migliore, meglio, miglioria, progredire, progresso, perfezionare, perfezionamento,
       ottimizzare, migliorativo, affinare, migliorabile, risollevare, riqualificare, riqualificazione, ottimizzazione,
       affinamento]
    - [peggiorare, peggioramento, peggiore, peggio, aggravare, aggravamento, regredire, regresso, deteriorare,
       deterioramento, degenerare, degradare, peggiorativo, involuzione, degenerazione, degradazione, regressione,
       scadimento, scadere, imbarbarimento, degrado]

- id: it.health.relieve
  poles:
    - [alleviare, lenire, calmare, attenuare, attenuazione, mitigare, placare, sedare, alleggerire, smorzare, sollievo,
       temperare, addolcire, attutire, sopire, stemperare, lenitivo, palliativo, alleviamento, blandire, ammorbidire,
       mitigazione, assopire]
    - [aggravare, acuire, acutizzare, inasprire, inasprimento, esacerbare, esasperare, intensificare, accentuare,
       riacutizzare, rincrudire, fomentare, esacerbazione, rinfocolare, attizzare, recrudescenza, aggravio]

- id: it.health.severe
  poles:
    - [grave, gravità, serio, severo, critico, gravemente, seriamente, preoccupante, drammatico]
    - [lieve, leggero, lievemente, leggermente, blando, veniale, lievità, trascurabile]

- id: it.health.chronic
  poles:
    - [cronico, persistente, permanente]
    - [acuto, passeggero, transitorio, temporaneo]
  only_near: [malattia, dolore, patologia, disturbo, infezione, sintomo, paziente, tosse, bronchite, insufficienza,
    forma]

- id: it.health.curable
  poles:
    - [curabile, guaribile, trattabile, operabile, sanabile, rimediabile, riparabile, recuperabile]
    - [incurabile, inguaribile, intrattabile, inoperabile, insanabile, irrimediabile, irreparabile, irrecuperabile,
       terminale]

- id: it.health.positive
  poles:
    - [positivo, positivamente, positività]
    - [negativo, negativamente, negatività]

- id: it.health.alive
  poles:
    - [vivo, vivente, vita, vivere, vissuto, sopravvivere, sopravvissuto, superstite, sopravvivenza, in vita, campare,
       redivivo, vitale, resuscitare, risorgere]
    - [morto, morte, morire, defunto, deceduto, decedere, decesso, perire, spirare, estinto, esanime, trapassato,
       trapasso, dipartita, soccombere, esalare l'ultimo respiro, moribondo, morente, agonizzante]

- id: it.health.born
  poles:
    - [nascere, nato, nascita, natalità, natale, venire al mondo]
    - [morire, morto, morte, mortalità, decesso, decedere, perire]

- id: it.health.unhurt
  poles:
    - [illeso, incolume, indenne, salvo, incolumità, sopravvissuto]
    - [ferito, leso, infortunato, contuso, colpito, morto]

- id: it.health.safe
  poles:
    - [sicuro, sicurezza, protetto, al sicuro, innocuo, affidabile, riparato, riparo, salvo]
    - [pericoloso, pericolo, pericolosità, rischioso, rischio, insicuro, insicurezza, azzardato, insidioso, periglioso,
       malsicuro, pericolante, minaccioso, temibile, insidia, repentaglio, azzardo]

- id: it.health.edible
  poles:
    - [commestibile, mangiabile, potabile, edule, bevibile, mangereccio]
    - [velenoso, tossico, immangiabile, imbevibile, incommestibile, avariato]

- id: it.health.fasting
  poles:
    - [digiuno, a digiuno, digiunare, a stomaco vuoto]
    - [mangiare, a stomaco pieno, nutrirsi]

- id: it.health.hungry
  poles:
    - [affamato, fame, famelico, digiuno, appetito]
    - [sazio, sazietà, satollo, saziato, inappetenza]

- id: it.health.awake
  poles:
    - [sveglio, svegliare, destare, desto, risvegliare, risveglio, veglia, vegliare, ridestare, insonne, insonnia,
       vigile]
    - [addormentato, addormentare, dormire, sonno, assopire, assopito, sopore, dormiente, appisolarsi, sonnolenza,
       assonnato, letargo, sopito, sonnolento, sonnecchiare, dormicchiare, torpore]

- id: it.health.conscious
  poles:
    - [cosciente, conscio, consapevole, consapevolezza, coscienza, consapevolmente, consciamente, edotto, al corrente]
    - [incosciente, inconscio, inconsapevole, inconsapevolezza, incoscienza, ignaro, inconsapevolmente, inconsciamente,
       all'oscuro]

- id: it.health.faint
  poles:
    - [svenire, svenimento, perdere i sensi]
    - [rinvenire, riaversi, riprendere i sensi]

- id: it.health.pressure
  poles:
    - [ipertensione, iperteso, pressione alta]
    - [ipotensione, ipoteso, pressione bassa]

- id: it.health.sugar
  poles:
    - [iperglicemia]
    - [ipoglicemia]

- id: it.health.thyroid
  poles:
    - [ipertiroidismo]
    - [ipotiroidismo]

- id: it.health.pulse
  poles:
    - [tachicardia]
    - [bradicardia]

- id: it.health.body-heat
  poles:
    - [ipertermia, febbre]
    - [ipotermia, assideramento]

- id: it.health.bowel
  poles:
    - [stitichezza, stipsi, stitico, costipazione, astringente]
    - [diarrea, dissenteria, lassativo, purgante]

- id: it.health.breathe
  poles:
    - [inspirare, inspirazione, inalare, inalazione, aspirare]
    - [espirare, espirazione, esalare, soffiare]

- id: it.health.swallow
  poles:
    - [ingerire, ingestione, inghiottire, ingoiare, deglutire]
    - [sputare, vomitare, rigurgitare, espellere]

- id: it.health.sedative
  poles:
    - [sedativo, calmante, tranquillante, sonnifero, rilassante, soporifero, ansiolitico, narcotico, anestetico,
       sedazione, ipnotico]
    - [stimolante, eccitante, energizzante, stimolazione]

- id: it.health.clot
  poles:
    - [coagulare, coagulante, addensare, rapprendere]
    - [anticoagulante, fluidificare, diluire]

- id: it.health.fertile
  poles:
    - [fertile, fecondo, fertilità, fecondità, prolifico, ubertoso, ferace, produttivo, fruttifero]
    - [sterile, infecondo, sterilità, infertile, infertilità, improduttivo, arido, brullo, infruttifero]

- id: it.health.infect
  poles:
    - [infettare, infetto, contagiare, contaminare, contaminazione, inquinare, inquinamento, ammorbare, appestare,
       avvelenare, intossicare, infestare, infezione, contagio, infettivo, intossicazione, avvelenamento, infestazione,
       inquinante, contaminante]
    - [disinfettare, disinfezione, sterilizzare, decontaminare, bonificare, bonifica, depurare, purificare, sanificare,
       igienizzare, disintossicare, disinfestare, incontaminato, asettico, sterilizzazione, purificazione, depurazione,
       sanificazione, disinfestazione, disinfettante, decontaminazione, disintossicazione]

- id: it.health.immune
  poles:
    - [immune, immunità, resistente, invulnerabile, immunizzato]
    - [vulnerabile, vulnerabilità, suscettibile, esposto, predisposto]

- id: it.health.admit-hospital
  poles:
    - [ricoverare, ricovero, ospedalizzare, ospedalizzazione]
    - [dimettere, dimesso, dimissione]

- id: it.health.congenital
  poles:
    - [congenito, innato, ereditario, connaturato]
    - [acquisito, appreso, contratto]

- id: it.health.fat
  poles:
    - [grasso, obeso, obesità, sovrappeso, corpulento, pingue, paffuto, adiposo, ingrassare, grassezza, pinguedine,
       florido, tarchiato, tozzo, massiccio, panciuto, grassoccio, pasciuto, rotondo, formoso, corposo, pienotto,
       adiposità, corpulenza]
    - [magro, sottopeso, snello, esile, smilzo, scarno, emaciato, macilento, dimagrire, dimagrimento, magrezza, smunto,
       gracile, ossuto, denutrito, scheletrico, allampanato, segaligno, mingherlino, sparuto, secco, slanciato,
       longilineo, asciutto, filiforme, deperito, patito, sottile, snellezza, esilità, gracilità]

- id: it.health.sight
  poles:
    - [miope, miopia]
    - [presbite, presbiopia, ipermetrope, ipermetropia]

- id: it.health.sense-loss
  kind: scale
  poles:
    - [cieco, cecità, non vedente, ipovedente]
    - [sordo, sordità, non udente, ipoacusico]
    - [muto, mutismo]

- id: it.health.swell
  poles:
    - [gonfiare, gonfio, gonfiore, tumefatto, enfiare, turgido, rigonfio]
    - [sgonfiare, sgonfio, afflosciare, floscio]

- id: it.health.hydrate
  poles:
    - [idratare, idratazione, reidratare]
    - [disidratare, disidratazione]

- id: it.health.painful
  poles:
    - [doloroso, dolente, straziante, lancinante]
    - [indolore]

- id: it.health.route
  kind: scale
  poles:
    - [orale, per bocca, oralmente, per via orale]
    - [endovenoso, endovena, in vena, flebo]
    - [intramuscolare, intramuscolo]
    - [sottocutaneo, sottocute]
    - [rettale, supposta]
    - [topico, cutaneo, sulla pelle]
    - [sublinguale]
    - [nasale]
    - [vaginale]
  only_near: [farmaco, medicinale, medicina, dose, somministrare, somministrazione, assumere, via, uso, iniezione,
    terapia, compressa]

- id: it.health.drug-form
  kind: scale
  poles:
    - [compressa, pastiglia, pillola, capsula, pasticca]
    - [sciroppo]
    - [iniezione, puntura]
    - [supposta]
    - [pomata, crema, unguento]
    - [collirio]

- id: it.health.germ
  kind: scale
  poles:
    - [virus, virale, antivirale]
    - [batterio, batterico, antibiotico, antibatterico]

- id: it.health.save
  poles:
    - [salvare, salvezza, salvataggio, soccorrere, risparmiare]
    - [uccidere, ucciso, ammazzare, assassinare, sterminare, trucidare]

- id: it.health.protect
  poles:
    - [proteggere, protetto, protezione, difendere, difeso, tutelare, tutela, salvaguardare, salvaguardia, preservare,
       custodire, riparare, protettivo, preservazione, custodia, difensivo, schermare]
    - [minacciare, attaccare, aggredire, assalire, danneggiare, esporre, insidiare, compromettere, pregiudicare,
       mettere a rischio, aggressione, attentare, lesione, danneggiamento]

- id: it.health.prevent
  poles:
    - [prevenire, evitare, scongiurare, impedire, sventare, stornare, prevenzione, evitamento]
    - [causare, provocare, determinare, scatenare, generare, cagionare, suscitare, innescare, indurre, procurare,
       arrecare, favorire, originare, produrre]

- id: it.health.flammable
  poles:
    - [infiammabile, combustibile]
    - [ignifugo, incombustibile, ininfiammabile]

- id: it.health.careful
  poles:
    - [prudente, prudenza, cauto, cautela, accorto, accortezza, circospetto, guardingo, oculato, avveduto, previdente,
       prudentemente, cautamente, assennato, ponderato, cautelativo, prudenziale, precauzione, circospezione,
       lungimirante, ponderatezza, oculatezza]
    - [imprudente, imprudenza, incauto, avventato, sconsiderato, spericolato, temerario, azzardato, sventato,
       imprevidente, avventatezza, incautamente, scriteriato, malaccorto, precipitoso, impulsivo, incosciente,
       temerarietà, sprovveduto, improvvido]

- id: it.health.feed
  poles:
    - [nutrire, alimentare, sfamare, saziare, cibare, nutrimento]
    - [affamare]

- id: it.health.thirst
  poles:
    - [assetato, sete]
    - [dissetato, dissetare]

- id: it.health.contagious
  poles:
    - [sintomatico]
    - [asintomatico]

- id: it.health.digest
  poles:
    - [digeribile]
    - [indigesto, indigeribile]

- id: it.health.vessel-width
  poles:
    - [vasodilatatore, vasodilatazione]
    - [vasocostrittore, vasocostrizione]

- id: it.health.muscle
  poles:
    - [ipertrofia, ipertrofico]
    - [atrofia, atrofico]

- id: it.health.calorie
  poles:
    - [ipercalorico, calorico]
    - [ipocalorico, dietetico]

- id: it.health.self-reliant
  poles:
    - [autosufficiente, autonomo, autosufficienza]
    - [dipendente, bisognoso]

- id: it.health.fracture
  poles:
    - [fratturare, lacerare, squarciare, ferire]
    - [suturare, ricucire, rimarginare, cicatrizzare]

- id: it.health.sane
  poles:
    - [savio, lucido, equilibrato, sano di mente, rinsavire]
    - [pazzo, folle, matto, squilibrato, impazzire, pazzia, follia, delirante, forsennato]

- id: it.health.inflame
  poles:
    - [infiammatorio, infiammazione, irritante, irritare]
    - [antinfiammatorio, lenitivo, emolliente]

- id: it.health.poison
  poles:
    - [veleno, tossina]
    - [antidoto, contravveleno]

- id: it.health.nourished
  poles:
    - [nutrito, pasciuto]
    - [denutrito, malnutrito]

- id: it.health.nutritious
  poles:
    - [nutriente, sostanzioso, nutritivo]
    - [scarso, povero]

- id: it.health.indicated
  poles:
    - [indicazione]
    - [controindicazione]

- id: it.health.appetite
  poles:
    - [bulimia]
    - [anoressia]

- id: it.health.vaccinated
  poles:
    - [vaccinato, immunizzato]
    - [suscettibile]

- id: it.health.hiv
  poles:
    - [sieropositivo]
    - [sieronegativo]

- id: it.health.mobile-joint
  poles:
    - [contrarre, contrazione, irrigidimento, contrattura]
    - [rilassare, rilassamento, distendere, decontrarre]

- id: it.health.sweat
  poles:
    - [accaldato, sudato]
    - [infreddolito, intirizzito, assiderato]

- id: it.health.dose
  poles:
    - [sovradosaggio, overdose]
    - [astinenza]

- id: it.health.invasive
  poles:
    - [invasivo]
    - [conservativo]

- id: it.health.local
  poles:
    - [locale, topico]
    - [sistemico, generale, totale]
  only_near: [anestesia, effetto, terapia, uso, infezione]
