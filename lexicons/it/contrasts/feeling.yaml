# Italian contrasts: feelings and attitudes. Model-written; awaiting review by native speakers.

- id: it.feeling.happy
  poles:
    - [felice, felicità, contento, lieto, allegro, allegria, gioia, gioioso, letizia, gaio, giulivo, ilare, beato,
       gaudio, esultante, raggiante, contentezza, festoso, giubilo, euforico, euforia, gioviale, buonumore,
       allegramente, felicemente, beatitudine, gaiezza, ilarità, esultanza, tripudio, gioiosamente, lietamente,
       spensierato, giocondo, radioso, estasiato, ridente, contentissimo, felicissimo, allegrezza, giocondità, gaudioso,
       festante]
    - [triste, tristezza, infelice, infelicità, mesto, mestizia, malinconico, malinconia, afflitto, addolorato,
       sconsolato, abbattuto, avvilito, depresso, cupo, tetro, sconforto, dolore, afflizione, affranto, desolato,
       malumore, tristemente, lugubre, scontento, mestamente, malinconicamente, accorato, dolente, amareggiato,
       rattristato, sconsolatezza, scoramento, avvilimento, abbattimento, depressione, cordoglio, angustia, tetraggine,
       cupezza, mogio, infelicemente, amarezza, rammarico, tristissimo, mestissimo, desolazione, sconsolatamente,
       struggimento, depressivo, deprimente]

- id: it.feeling.cheer
  poles:
    - [rallegrare, allietare, gioire, esultare, consolare, confortare, rincuorare, rasserenare, consolazione, conforto]
    - [rattristare, addolorare, affliggere, amareggiare, deprimere, avvilire, angustiare, contristare, intristire]

- id: it.feeling.laugh
  poles:
    - [ridere, riso, risata, sorridere, sorriso, sorridente, ridente]
    - [piangere, pianto, lacrimare, singhiozzare, piangente]

- id: it.feeling.pleasure
  poles:
    - [piacere, godere, godimento, diletto, delizia, voluttà, gioire, piacevolezza, estasi, dilettare, deliziare]
    - [dolore, soffrire, sofferto, sofferenza, patire, pena, tormento, patimento, dispiacere, supplizio, strazio,
       patema, travaglio, afflizione, tribolazione, penare, tribolare, tormentare, martirio]

- id: it.feeling.pleasant
  poles:
    - [piacevole, gradevole, gradito, delizioso, ameno, dilettevole, simpatico, amabile, soave, incantevole,
       piacevolmente, godibile, gradevolmente, grato, allettante, accattivante, idilliaco, ridente, dolce]
    - [spiacevole, sgradevole, sgradito, fastidioso, antipatico, odioso, molesto, increscioso, irritante, seccante,
       disgustoso, ripugnante, penoso, sgradevolmente, spiacevolmente, ingrato, uggioso, ripugnanza, rivoltante,
       stomachevole, nauseabondo, detestabile, insopportabile]

- id: it.feeling.satisfied
  poles:
    - [soddisfatto, soddisfare, soddisfazione, appagato, appagare, appagamento, pago, accontentare, soddisfacente,
       compiaciuto, gratificante, gratificazione, compiacimento, contentare, saziare]
    - [insoddisfatto, insoddisfazione, deluso, deludere, delusione, scontento, scontentare, frustrato, frustrazione,
       deludente, insoddisfacente, malcontento, disappunto, inappagato, scontentezza, inappagamento, frustrante]

- id: it.feeling.love
  poles:
    - [amare, amore, adorare, affetto, amorevole, affettuoso, prediligere, benvolere, innamorato, adorazione,
       voler bene, amoroso, amato, diletto, caro, tenerezza, amorevolmente, idolatrare, affezione, affezionato,
       attaccamento, affettuosamente]
    - [odiare, odio, detestare, aborrire, esecrare, astio, rancore, avversione, livore, disprezzare, abominare, odiato,
       inviso, astioso, rancoroso, acredine, malanimo, risentimento, aborrimento, esecrazione, odiosità, disamore,
       disaffezione]

- id: it.feeling.liking
  poles:
    - [simpatia, attrazione, predilezione, inclinazione, propensione]
    - [antipatia, repulsione, avversione, ripugnanza, disgusto, ribrezzo, ostilità, ripulsa]

- id: it.feeling.admire
  poles:
    - [ammirare, ammirazione, stimare, stima, apprezzare, apprezzamento, rispettare, rispetto, venerare, venerazione,
       onorare, riverire, ammirato, ammirevolmente, venerato, stimato]
    - [disprezzare, disprezzo, spregio, sdegnare, disdegnare, disdegno, dispregio, snobbare, disistima, vilipendere,
       disprezzato, vilipeso, sprezzo]

- id: it.feeling.praise
  poles:
    - [lodare, lode, elogiare, elogio, encomiare, esaltare, celebrare, decantare, osannare, magnificare, glorificare,
       applaudire, acclamare, plauso, complimento, incensare, inneggiare, elogiativo, lusinghiero, encomiastico,
       esaltazione, omaggiare, tessere le lodi, apologetico, celebrativo, vantare, lusingare, plaudere, commendare,
       gloriare, beatificare, sviolinare]
    - [criticare, critica, biasimare, biasimo, rimproverare, rimprovero, denigrare, deplorare, stigmatizzare,
       condannare, censurare, screditare, diffamare, fischiare, deprecare, insultare, insulto, redarguire, denigratorio,
       denigrazione, vituperare, vituperio, riprovare, riprovazione, stroncare, stroncatura, schernire, deridere,
       dileggiare, ingiuriare, oltraggiare, offendere, calunniare, rimbrottare, sgridare, invettiva, inveire,
       spregiativo, dispregiativo, spregiare, sprezzare, discreditare, svergognare, bacchettare, strigliare,
       stramaledire, sbeffeggiare]

- id: it.feeling.calm
  poles:
    - [calmo, calma, tranquillo, tranquillità, sereno, serenità, quieto, quiete, placido, pacato, rilassato,
       imperturbabile, tranquillamente, serenamente, pacatezza, disteso, flemmatico, placidamente, pacatamente,
       pacifico, compassato, olimpico, imperturbabilità, quietamente, rilassatezza, distensione, pacificato]
    - [agitato, agitazione, inquieto, inquietudine, nervoso, ansioso, ansia, irrequieto, turbato, teso, preoccupato,
       angosciato, angoscia, concitato, frenetico, turbolento, tumultuoso, burrascoso, tempestoso, convulso, nervosismo,
       turbamento, febbrile, apprensione, irrequietezza, trepidante, trepidazione, smania, smanioso, affanno, affannoso,
       frenesia, subbuglio, tumulto, trambusto, fermento, sconvolto, esagitato, allarmato, ansiosamente, nervosamente,
       freneticamente, tormentato, travagliato, agitarsi, concitazione, eccitazione, eccitato, stressato, stress,
       isterico, nevrotico, esasperato, esasperazione]

- id: it.feeling.soothe
  poles:
    - [calmare, tranquillizzare, rassicurare, placare, quietare, acquietare, rasserenare, rabbonire, ammansire,
       rilassare, rassicurante, pacificare, sedare, chetare, lenire, consolare, confortante, tranquillizzante]
    - [agitare, allarmare, preoccupare, turbare, inquietare, spaventare, irritare, innervosire, angosciare, aizzare,
       eccitare, sconvolgere, allarmante, inquietante, preoccupante, impaurire, atterrire, terrorizzare, sgomentare,
       intimorire, sconcertare, sbigottire, esasperare, fomentare, istigare, provocare, sobillare, scuotere, spaventoso,
       terrificante, angoscioso, angosciante, minaccioso, impensierire, costernare, frastornare, raccapricciare,
       allibire, stizzire, imbestialire, corrucciare, perturbare]

- id: it.feeling.angry
  poles:
    - [arrabbiato, rabbia, ira, collera, furioso, furia, furore, adirato, irato, furibondo, infuriato, sdegnato,
       indignato, iracondo, irascibile, rabbioso, stizzito, sdegno, stizza, furente, inviperito, imbestialito,
       incollerito, collerico, irritato, corrucciato, indignazione, irritazione]
    - [calmo, calma, sereno, placido, pacato, mite, tranquillo, placidità, mitezza]

- id: it.feeling.hope
  poles:
    - [speranza, sperare, speranzoso, fiducioso, ottimismo, ottimista, ottimistico, roseo, ottimisticamente]
    - [disperazione, disperare, disperato, sfiduciato, pessimismo, pessimista, pessimistico, scoramento, disperatamente,
       pessimisticamente, disfattismo, sconforto]

- id: it.feeling.trust
  poles:
    - [fiducia, fidarsi, confidare, fiducioso, affidamento, credere]
    - [sfiducia, diffidare, diffidenza, diffidente, sospettare, sospettoso, sospetto, dubitare, scettico, scetticismo,
       malfidato, sospettosamente]

- id: it.feeling.encourage
  poles:
    - [incoraggiare, incoraggiamento, spronare, incitare, stimolare, esortare, incentivare, incentivo, motivare,
       invogliare, animare, incoraggiante, stimolo, sprone, esortazione, incitamento, stimolazione, motivazione,
       incentivazione]
    - [scoraggiare, scoraggiamento, dissuadere, demoralizzare, disincentivare, demotivare, deterrente, scoraggiante,
       distogliere, frenare, disincentivo, dissuasione, demoralizzazione, deterrenza, dissuasivo]

- id: it.feeling.interest
  poles:
    - [interesse, interessato, entusiasmo, entusiasta, passione, appassionato, fervore, ardore, curiosità, curioso,
       trasporto, fervido, fervente, partecipe, entusiastico, zelo, slancio, appassionatamente, ardente, infervorato]
    - [disinteresse, indifferenza, indifferente, apatia, apatico, noncuranza, distacco, freddezza, noncurante,
       incurante, disinteressato, svogliato, tiepido, freddo, distaccato, abulia]

- id: it.feeling.interesting
  poles:
    - [interessante, avvincente, appassionante, divertente, affascinante, coinvolgente, stimolante, intrigante,
       entusiasmante, emozionante, spassoso, divertire, divertimento, accattivante, elettrizzante, eccitante, esaltante,
       trascinante]
    - [noioso, tedioso, monotono, noia, tedio, annoiare, barboso, soporifero, uggioso, monotonia, stucchevole, pesante,
       pedante, ripetitivo, stancante, noiosamente, piatto]

- id: it.feeling.sensitive
  poles:
    - [sensibile, sensibilità, emotivo, commosso, empatico, emotività, impressionabile]
    - [insensibile, insensibilità, impassibile, indifferente, cinico, apatico, imperturbabile]

- id: it.feeling.warm
  poles:
    - [caloroso, affettuoso, cordiale, espansivo, calorosamente]
    - [freddo, gelido, distaccato, glaciale, freddamente, algido]

- id: it.feeling.proud
  poles:
    - [orgoglio, fierezza, fiero, orgoglioso, vanto, vantarsi, inorgoglire, fieramente]
    - [vergogna, vergognarsi, imbarazzo, onta, umiliazione, mortificato, vergognoso, imbarazzato, umiliato]

- id: it.feeling.honour
  poles:
    - [onore, gloria, decoro, onorare, dignità, lustro, prestigio]
    - [disonore, infamia, ignominia, onta, disonorare, vergogna, discredito, obbrobrio, disdoro]

- id: it.feeling.willing
  poles:
    - [volentieri, di buon grado]
    - [malvolentieri, controvoglia, a malincuore]

- id: it.feeling.desire
  poles:
    - [desiderato, ambito, agognato, bramato, auspicato, desiderabile, auspicabile, benvenuto, desiderare, bramare,
       anelare, agognare, ambire, desiderio, brama, anelito]
    - [indesiderato, temuto, indesiderabile, sgradito, malvisto, aborrire, rifuggire, temere, paventare]

- id: it.feeling.tired
  poles:
    - [stanco, stanchezza, esausto, sfinito, spossato, stremato, affaticato, estenuato, stancare, affaticare,
       spossatezza, stanchissimo, spossante, fiacco, affranto, prostrato, logorato, stancante, estenuante, faticoso]
    - [riposato, fresco, rinvigorito, ristorato, ristorare, ritemprare, riposante, rilassante, ristoratore]

- id: it.feeling.ease
  poles:
    - [agio, comodo, comodità, confortevole, agevole, comodamente, confortevolmente, comfort]
    - [disagio, scomodo, scomodità, disagevole, malagevole, scomodamente]

- id: it.feeling.lucky
  poles:
    - [fortunato, fortuna, fausto, propizio, fortunatamente, per fortuna, provvidenziale, favorevole, benaugurante,
       buona sorte]
    - [sfortunato, sfortuna, sventura, sventurato, disgrazia, infausto, nefasto, funesto, purtroppo, sfortunatamente,
       malasorte, iella, sciagura, sciagurato, malaugurato, avverso, disgraziato, infelice, disgraziatamente,
       malauguratamente, avversità, iattura, scalogna, malcapitato]

- id: it.feeling.forgive
  poles:
    - [perdonare, perdono, condonare, scusare]
    - [vendicare, vendetta, punire, castigare, ritorsione, rappresaglia]

- id: it.feeling.bearable
  poles:
    - [sopportabile, tollerabile, accettabile, sostenibile, sopportabilmente]
    - [insopportabile, intollerabile, inaccettabile, insostenibile, insopportabilmente, intollerabilmente]

- id: it.feeling.comic
  poles:
    - [comico, commedia, buffo, esilarante, umoristico, farsesco]
    - [tragico, tragedia, drammatico, dramma]

- id: it.feeling.fear
  poles:
    - [paura, timore, terrore, spavento, sgomento, panico, temere, spaventato, terrorizzato, atterrito]
    - [tranquillità, sicurezza, serenità, rassicurato]

- id: it.feeling.amazed
  poles:
    - [stupito, sorpreso, meravigliato, sbalordito, attonito, stupefatto, esterrefatto, allibito, sbigottito]
    - [indifferente, impassibile, imperturbabile]

- id: it.feeling.regret
  poles:
    - [rimpiangere, pentirsi, rammaricarsi, dolersi, rincrescere]
    - [compiacersi, rallegrarsi, felicitarsi]

- id: it.feeling.congratulate
  poles:
    - [congratulazioni, felicitazioni]
    - [condoglianze, cordoglio]

- id: it.feeling.like
  poles:
    - [piacere, gradire, apprezzare, garbare]
    - [dispiacere, spiacere, disgustare, ripugnare, infastidire, nauseare, stomacare]

- id: it.feeling.humiliate
  poles:
    - [umiliare, mortificare, avvilire, svilire, degradare, sminuire, umiliante]
    - [esaltare, nobilitare, elevare, valorizzare, onorare, gratificare]

- id: it.feeling.disillusion
  poles:
    - [illudere, illusione, illuso, incanto]
    - [disilludere, disillusione, disilluso, disincanto, disingannare, disincantato]

- id: it.feeling.carefree
  poles:
    - [spensierato, spensieratezza]
    - [pensieroso, preoccupato, crucciato, pensoso]

- id: it.feeling.feast
  poles:
    - [festa, festoso, festeggiare]
    - [lutto, luttuoso, funereo, funebre]

- id: it.feeling.smitten
  poles:
    - [invaghito, innamorato, infatuato, affascinato, ammaliato, attratto, incantato, rapito]
    - [disgustato, nauseato, indifferente, disamorato]

- id: it.feeling.fascination
  poles:
    - [fascinazione, fascino, incanto, malia, seduzione, attrattiva]
    - [repulsione, disgusto, ripugnanza, orrore]

- id: it.feeling.distress
  poles:
    - [turbamento, sgomento, smarrimento, sconcerto, inquietudine, affanno, struggimento, tormento, cruccio]
    - [serenità, calma, pace, tranquillità, quiete, sollievo]

- id: it.feeling.heartrending
  poles:
    - [struggente, straziante, lacrimevole, doloroso, penoso, patetico, commovente]
    - [allegro, comico, divertente, lieto, gioioso]

- id: it.feeling.afflict
  poles:
    - [affliggere, tormentare, angustiare, opprimere, assillare, crucciare, travagliare, straziare, mortificare]
    - [consolare, confortare, sollevare, allietare, rallegrare, rasserenare]

- id: it.feeling.exult
  poles:
    - [esultare, giubilare, gioire, gongolare, tripudiare, rallegrarsi]
    - [disperarsi, dolersi, lamentarsi, affliggersi, rattristarsi]

- id: it.feeling.complain
  poles:
    - [lamentarsi, lagnarsi, protestare, brontolare, recriminare, lamentela, mugugnare, borbottare, frignare,
       piagnucolare]
    - [ringraziare, compiacersi]

- id: it.feeling.bore
  poles:
    - [annoiare, tediare, stufare, stancare]
    - [divertire, interessare, appassionare, avvincere, dilettare, intrattenere, svagare, entusiasmare]

- id: it.feeling.excite
  poles:
    - [eccitare, infiammare, infervorare, esaltare, galvanizzare, elettrizzare]
    - [deprimere, raffreddare, smorzare, abbattere]

- id: it.feeling.embolden
  poles:
    - [rinfrancare, rincuorare, rianimare, incoraggiare, imbaldanzire]
    - [intimidire, intimorire, avvilire, abbattere, sgomentare]

- id: it.feeling.endear
  poles:
    - [ingraziarsi, accattivarsi, cattivarsi]
    - [inimicarsi, alienarsi]

- id: it.feeling.sneer
  poles:
    - [sogghignare, ghignare, sghignazzare]
    - [singhiozzare, gemere, piangere]

- id: it.feeling.frown
  poles:
    - [accigliato, corrucciato, imbronciato, aggrottato, torvo, arcigno]
    - [sorridente, disteso, raggiante, gioviale]

- id: it.feeling.envy
  poles:
    - [invidia, malevolenza, astio]
    - [benevolenza, benvolere]

- id: it.feeling.nostalgic
  poles:
    - [rimpianto, rammarico, rimorso, rincrescimento]
    - [soddisfazione, compiacimento]

- id: it.feeling.impassioned
  poles:
    - [commozione, emozione, pathos]
    - [impassibilità, freddezza, indifferenza]

- id: it.feeling.eager
  poles:
    - [desideroso, bramoso, avido, ansioso, smanioso, impaziente, voglioso]
    - [restio, riluttante, svogliato, indifferente]

- id: it.feeling.amenable
  poles:
    - [disposto, disponibile, propenso, incline]
    - [indisponibile, restio, alieno, maldisposto]

- id: it.feeling.beloved
  poles:
    - [prediletto, favorito, beniamino, benvoluto, adorato]
    - [inviso, odiato, detestato, malvisto]

- id: it.feeling.respect-deed
  poles:
    - [ossequio, omaggio, riverenza, deferenza, riguardo]
    - [dispregio, oltraggio, affronto, offesa, insulto, spregio, scherno, dileggio]

- id: it.feeling.flatter
  poles:
    - [adulare, lusingare, blandire, incensare, adulazione]
    - [offendere, insultare, denigrare, criticare]

- id: it.feeling.caress
  poles:
    - [accarezzare, carezzare, coccolare, vezzeggiare]
    - [picchiare, percuotere, maltrattare, malmenare]

- id: it.feeling.dread
  poles:
    - [paventare, temere]
    - [sperare, auspicare]

- id: it.feeling.bear-with
  poles:
    - [pazientare, sopportare, tollerare]
    - [spazientirsi, sbottare, scalpitare]
