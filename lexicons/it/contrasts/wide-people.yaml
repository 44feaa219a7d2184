# Italian contrasts in broad fields: people. Model-written; awaiting review by native speakers.
# Each joins the poles of several narrower entries, so that a hard word meets the plain opposites of its neighbours too
# (lauto, povero). Such pairs are loose, and go to review. Two words of one pole pass for each other, so a word that a
# narrower entry opposes to another of the pole must stay out.

- id: it.wide.enjoyment
  verdict: review
  poles:
    - [gioia, allegria, svago, spasso, sollazzo, gradimento, godibile, brioso, arguto, spiritoso, vivace, frizzante,
       gustoso, sapido, curioso, piacevolezza, ricreare, trastullare, sollazzare, piacevole, gradevole, gradito,
       delizioso, ameno, dilettevole, simpatico, amabile, soave, incantevole, grato, allettante, accattivante,
       idilliaco, ridente, dolce, interessante, avvincente, appassionante, divertente, affascinante, coinvolgente,
       stimolante, intrigante, entusiasmante, emozionante, spassoso, divertire, divertimento, elettrizzante, eccitante,
       esaltante, trascinante, piacere, godere, godimento, diletto, delizia, voluttà, gioire, estasi, dilettare,
       deliziare, interessare, appassionare, avvincere, intrattenere, svagare, entusiasmare, rallegrare, allietare,
       esultare, consolare, confortare, rincuorare, rasserenare, consolazione, conforto, gradire, apprezzare, garbare]
    - [tristezza, fastidio, seccatura, molestia, disagio, uggia, insulso, banale, scialbo, insipido, pedante, molesto,
       importuno, assillante, opprimente, pesante, asfissiante, snervante, esasperante, importunare, tediosità,
       spiacevole, sgradevole, sgradito, fastidioso, antipatico, odioso, increscioso, irritante, seccante, disgustoso,
       ripugnante, penoso, ingrato, uggioso, ripugnanza, rivoltante, stomachevole, nauseabondo, detestabile,
       insopportabile, noioso, tedioso, monotono, noia, tedio, annoiare, barboso, soporifero, monotonia, stucchevole,
       ripetitivo, stancante, piatto, dolore, soffrire, sofferto, sofferenza, patire, pena, tormento, patimento,
       dispiacere, supplizio, strazio, patema, travaglio, afflizione, tribolazione, penare, tribolare, tormentare,
       martirio, tediare, stufare, stancare, rattristare, addolorare, affliggere, amareggiare, deprimere, avvilire,
       angustiare, contristare, intristire, spiacere, disgustare, ripugnare, infastidire, nauseare, stomacare]

- id: it.wide.mood
  verdict: review
  poles:
    - [ameno, vivace, brioso, benessere, festa, divertito, divertente, entusiasta, entusiasmo, ottimista, fortunato,
       fausto, sereno, spensierato, ridanciano, scherzoso, giubilante, gongolante, tripudiante, esilarato, beatitudine,
       gaudente, estasi, ebbrezza, rallegramento, ilarità, giovialità, briosità, spensieratezza, gioiosità, festosità,
       ottimismo, rasserenato, rincuorato, sollevato, confortato, felice, felicità, contento, lieto, allegro, allegria,
       gioia, gioioso, letizia, gaio, giulivo, ilare, beato, gaudio, esultante, raggiante, contentezza, festoso,
       giubilo, euforico, euforia, gioviale, buonumore, gaiezza, esultanza, tripudio, giocondo, radioso, estasiato,
       ridente, allegrezza, giocondità, gaudioso, festante, rallegrare, allietare, gioire, esultare, consolare,
       confortare, rincuorare, rasserenare, consolazione, conforto, luminoso, solare, piacere, godere, godimento,
       diletto, delizia, voluttà, piacevolezza, dilettare, deliziare, giubilare, gongolare, tripudiare, sollevare,
       soddisfatto, soddisfare, soddisfazione, appagato, appagare, appagamento, pago, accontentare, soddisfacente,
       compiaciuto, gratificante, gratificazione, compiacimento, contentare, saziare, comico, speranza, sperare,
       speranzoso, fiducioso, ottimistico, roseo, ridere, riso, risata, sorridere, sorriso, sorridente]
    - [austero, sdegno, tedio, noia, disagio, angoscia, angosciato, disperato, mesto, luttuoso, doglia, tormentato,
       sofferente, accigliato, funesto, infausto, nefasto, uggioso, doloroso, tragico, penoso, lacrimoso, lamentoso,
       dolore, angustia, pena, cruccio, scorato, prostrato, accasciato, sfiduciato, immalinconito, incupito, rabbuiato,
       gemebondo, elegiaco, mortificato, contrito, tribolato, accoramento, costernazione, costernato, abbacchiato,
       imbronciato, corrucciato, accorare, sconsolare, rattristante, desolante, avvilente, sconfortante, lacrimevole,
       straziato, piagnucoloso, funereo, sepolcrale, saturnino, ipocondria, spleen, triste, tristezza, infelice,
       infelicità, mestizia, malinconico, malinconia, afflitto, addolorato, sconsolato, abbattuto, avvilito, depresso,
       cupo, tetro, sconforto, afflizione, affranto, desolato, malumore, lugubre, scontento, accorato, dolente,
       amareggiato, rattristato, sconsolatezza, scoramento, avvilimento, abbattimento, depressione, cordoglio,
       tetraggine, cupezza, mogio, amarezza, rammarico, desolazione, struggimento, depressivo, rattristare, addolorare,
       affliggere, amareggiare, deprimere, avvilire, angustiare, contristare, intristire, fosco, plumbeo, tenebroso,
       sinistro, torvo, soffrire, sofferto, sofferenza, patire, tormento, patimento, dispiacere, supplizio, strazio,
       patema, travaglio, tribolazione, penare, tribolare, tormentare, martirio, opprimere, assillare, crucciare,
       travagliare, straziare, mortificare, insoddisfatto, insoddisfazione, deluso, deludere, delusione, scontentare,
       frustrato, frustrazione, deludente, insoddisfacente, malcontento, disappunto, inappagato, scontentezza,
       inappagamento, frustrante, struggente, straziante, commovente, disperazione, disperare, pessimismo, pessimista,
       pessimistico, disfattismo, piangere, pianto, lacrimare, singhiozzare, piangente]

- id: it.wide.liveliness
  verdict: review
  poles:
    - [vivo, acceso, sveglio, energico, fervore, entusiasmo, vitalità, animazione, energia, azione, slancio, impeto,
       foga, vigore, alacre, solerte, scattante, guizzante, brulicante, pulsante, palpitante, vibrante, esuberanza,
       vivacità, fervido, effervescenza, dinamismo, irrefrenabile, vulcanico, vivace, animato, brioso, vivido, vitale,
       brio, movimentato, frizzante, vispo, arzillo, pimpante, effervescente, spumeggiante, esuberante, dinamico,
       attivo, attività, intraprendente, operativo, animare, vivacizzare, ravvivare, vivificare, movimentare,
       galvanizzare, elettrizzare, mobile, muovere, mosso, movimento, moto, mobilità, spostare, semovente, spostamento,
       movimentazione, ardente, focoso, fervente, appassionato, passionale, infuocato]
    - [cupo, inerte, morto, tenue, torpore, languore, letargico, inanimato, catatonico, assopito, inerzia, apatia,
       abulia, letargo, sopore, sonnolenza, indolenza, fiacca, accidia, stagnazione, immobilità, intorpidito,
       imbambolato, inebetito, svogliato, indolente, sonnacchioso, narcosi, torpidezza, stordimento, sonnolento,
       illanguidito, spento, smorto, monotono, piatto, fiacco, scialbo, apatico, languido, stagnante, esanime, torpido,
       piattezza, passivo, inattivo, passività, inattività, abulico, spegnere, smorzare, mortificare, intorpidire,
       intontire, inebetire, tramortire, stordire, immobile, fisso, statico, stasi, immoto, fermare, stazionario,
       staticità, immobilizzare, immobilismo, paralizzato, impietrito, inamovibile, immobilizzazione, ristagno, freddo,
       tiepido, gelido, distaccato, indifferente, frigido]

- id: it.wide.rest
  verdict: review
  poles:
    - [pace, tranquillità, riposo, imperturbato, composto, riposato, rilassante, mansueto, placare, quietare, bonaccia,
       placidezza, imperturbabile, atarassia, posato, tranquillizzato, acquietato, calmo, calma, tranquillo, sereno,
       serenità, quieto, quiete, placido, pacato, rilassato, pacatezza, disteso, flemmatico, pacifico, compassato,
       olimpico, imperturbabilità, rilassatezza, distensione, pacificato, mite, placidità, mitezza, piatto, sollievo,
       sicurezza, rassicurato, nonviolento, inoffensivo, incruento, nonviolenza, silenzio, silenzioso, silente, tacito,
       muto, taciturno, ovattato, silenziosità, flebile]
    - [movimento, moto, fervore, furia, impeto, foga, turbine, vortice, frenetico, scalpitante, fremente, fremito,
       spasmodico, veemente, veemenza, irruente, irruenza, impetuoso, imperversare, infuriare, esagitazione, attonito,
       sgomento, sbigottito, sconcertato, scosso, stravolto, allucinato, frastornato, scombussolato, angustia,
       parossismo, bufera, scompiglio, putiferio, pandemonio, parapiglia, bailamme, gazzarra, trepidare, fremere,
       smaniare, scalpitare, spasimare, palpitante, convulsione, ribollire, ribollente, scalmanato, forsennato,
       indiavolato, concitare, sussulto, soprassalto, turbolenza, sommovimento, subisso, agitato, agitazione, inquieto,
       inquietudine, nervoso, ansioso, ansia, irrequieto, turbato, teso, preoccupato, angosciato, angoscia, concitato,
       turbolento, tumultuoso, burrascoso, tempestoso, convulso, nervosismo, turbamento, febbrile, apprensione,
       irrequietezza, trepidante, trepidazione, smania, smanioso, affanno, affannoso, frenesia, subbuglio, tumulto,
       trambusto, fermento, sconvolto, esagitato, allarmato, tormentato, travagliato, concitazione, eccitazione,
       stressato, stress, isterico, nevrotico, esasperato, esasperazione, arrabbiato, rabbia, ira, collera, furioso,
       furore, adirato, irato, furibondo, infuriato, sdegnato, indignato, iracondo, irascibile, rabbioso, stizzito,
       sdegno, stizza, furente, inviperito, imbestialito, incollerito, collerico, irritato, corrucciato, indignazione,
       irritazione, procelloso, turbinoso, mosso, smarrimento, sconcerto, struggimento, tormento, cruccio, paura,
       timore, terrore, spavento, panico, temere, spaventato, terrorizzato, atterrito, violento, aggressivo, bellicoso,
       violenza, aggressività, cruento, rissoso, litigioso, battagliero, sanguinoso, bellicosità, litigiosità, manesco,
       facinoroso, rumore, rumoroso, chiasso, frastuono, fragore, baccano, assordante, chiassoso, fragoroso, strepito,
       clamore, fracasso, sonoro, schiamazzo, frastornante, rimbombante, tonante, roboante, reboante, squillante,
       stentoreo, clangore, boato, strepitare, rimbombare, scrosciare, schiamazzare]

- id: it.wide.mildness
  verdict: review
  poles:
    - [dolcezza, buono, tenero, morbido, tenue, benevolenza, amabile, affettuoso, amorevole, compassione, indulgenza,
       remissivo, mansuetudine, benignità, soavità, delicatezza, clemente, pietà, bonomia, delicato, dolce, soave,
       tenerezza, lieve, garbato, carezzevole, misericordioso, compassionevole, umano, clemenza, misericordia, mite,
       mitezza, caritatevole, benigno, umanità, indulgente, impietosire, pacifico, nonviolento, inoffensivo, incruento,
       nonviolenza, permissivo, tollerante, accomodante, comprensivo, lassista, condiscendente, accondiscendente,
       lassismo, conciliante, blando, bonario, permissività, lasso, benevolo, gentile, cortese, educato, affabile,
       cordiale, gentilezza, cortesia, garbo, premuroso, educazione, cordialità, affabilità, amabilità, galante, urbano,
       cavalleresco, civile, servizievole]
    - [truce, torvo, cruento, truculento, bieco, ferino, selvaggio, furioso, cattivo, acredine, acrimonia, acrimonioso,
       astioso, acerrimo, acerbo, scabro, ruvido, virulenza, livido, rabbioso, spietatezza, accanimento, inclemenza,
       arcigno, ringhioso, bilioso, truculenza, brutalizzare, infierire, seviziare, inferocito, imbestialito, belva,
       sanguinolento, spietato, protervo, tracotante, brusco, rude, aspro, violento, brutale, asprezza, durezza,
       rudezza, crudele, feroce, efferato, disumano, inumano, crudeltà, ferocia, implacabile, sanguinario, impietoso,
       atroce, brutalità, inesorabile, sadico, barbaro, disumanità, efferatezza, bestiale, belluino, aggressivo,
       bellicoso, violenza, aggressività, rissoso, litigioso, battagliero, sanguinoso, bellicosità, litigiosità,
       manesco, facinoroso, severo, rigoroso, intransigente, inflessibile, ferreo, severità, rigore, draconiano,
       austero, restrittivo, intransigenza, esigente, tassativo, caustico, mordace, sferzante, pungente, tagliente,
       sarcastico, corrosivo, graffiante, acre, velenoso, acido, scortese, sgarbato, maleducato, villano, scontroso,
       burbero, scortesia, insolente, screanzato, maleducazione, scorbutico, sgarbo, impertinente, villania, cafone,
       zotico, scostante, insolenza, strafottente, incivile, bisbetico, sgarberia, imperioso]

- id: it.wide.goodness
  verdict: review
  poles:
    - [pulito, limpido, retto, irreprensibile, intemerato, immacolato, illibato, innocente, candido, santo, pio,
       benefico, schiettezza, probità, dabbene, perbene, galantomismo, onorabilità, integrità, incorrotto, specchiato,
       buono, bontà, benevolo, benigno, benevolenza, bonario, caritatevole, virtuoso, bene, benefattore, bonarietà,
       onesto, onestà, probo, integro, integerrimo, rettitudine, incorruttibile, corretto, correttezza, dirittura,
       galantuomo, nobile, elevato, sublime, onorevole, degno, dignitoso, decoroso, lodevole, encomiabile, ammirevole,
       meritevole, rispettabile, esemplare, nobiltà, insigne, onorato, stimabile, venerabile, glorioso, apprezzabile,
       pregevole, dignità, morale, etico, moralità, virtù, pregio, merito, dote, qualità, sincero, sincerità, schietto,
       franco, franchezza, genuino, veritiero, verace, leale, fedele, lealtà, fedeltà, fidato, devoto, affidabile, fido,
       attendibile, devozione, dedizione, affidabilità, giusto, equo, giustizia, equità, meritato, equanimità]
    - [torbido, obliquo, viscido, ambiguo, equivoco, malfido, nefario, capzioso, insidioso, ingannevole, fraudolento,
       truffaldino, farisaico, untuoso, sleale, malizioso, depravato, perverso, degenere, malefatta, misfatto,
       nefandezza, turpitudine, infamia, ribalderia, furfante, canaglia, ribaldo, manigoldo, lestofante, gaglioffo,
       scellerato, malvivente, delinquenziale, criminale, malfattore, depravazione, perversione, perversità, abominio,
       cattivo, cattiveria, malvagio, malvagità, perfido, maligno, malevolo, perfidia, nefando, empio, iniquo, malefico,
       diabolico, male, malignità, malevolenza, scelleratezza, nequizia, bieco, turpe, infame, tristo, satanico,
       luciferino, mefistofelico, disonesto, disonestà, corrotto, losco, scorretto, corruzione, scorrettezza,
       truffatore, imbroglione, furfantesco, ignobile, abietto, spregevole, indegno, meschino, disonorevole, indecoroso,
       deplorevole, riprovevole, biasimevole, esecrabile, vergognoso, ignominioso, vile, abominevole, deprecabile,
       disdicevole, sordido, abiezione, bassezza, infamante, disonorato, spregevolezza, miserabile, immorale, amorale,
       immoralità, vizio, difetto, demerito, pecca, magagna, vizioso, peccato, bugiardo, falso, ipocrita, ipocrisia,
       insincero, mendace, menzognero, subdolo, falsità, doppiezza, doppio, finto, simulatore, bugia, finzione, infido,
       mellifluo, infedele, traditore, tradimento, tradire, slealtà, infedeltà, inaffidabile, fedifrago, inattendibile,
       proditorio, voltafaccia, defezione, inaffidabilità, ingiusto, ingiustizia, iniquità, immeritato, sopruso,
       sperequato, vessatorio, discriminatorio]

- id: it.wide.warmth
  verdict: review
  poles:
    - [accogliere, simpatico, gioviale, socievole, espansivo, accogliente, bonario, amichevole, fraterno, affiatato,
       benevolo, prediligere, desiderare, bramare, gentile, cortese, garbato, educato, affabile, cordiale, gentilezza,
       cortesia, garbo, amabile, premuroso, educazione, cordialità, affabilità, amabilità, galante, urbano,
       cavalleresco, civile, servizievole, caloroso, affettuoso, amico, amicizia, alleato, alleanza, sodale, compagno,
       amare, amore, adorare, affetto, amorevole, benvolere, innamorato, adorazione, amoroso, amato, diletto, tenerezza,
       idolatrare, affezione, affezionato, attaccamento, simpatia, attrazione, predilezione, inclinazione, propensione,
       ospitale]
    - [ripudiare, antipatico, odioso, disdegnare, sprezzante, sdegnoso, altezzoso, acido, astioso, inospitale, malevolo,
       esecrazione, abominio, rancore, scortese, sgarbato, maleducato, villano, rude, brusco, scontroso, burbero,
       scortesia, insolente, screanzato, maleducazione, scorbutico, arcigno, sgarbo, impertinente, villania, cafone,
       zotico, ruvido, scostante, insolenza, strafottente, incivile, bisbetico, sgarberia, imperioso, freddo, gelido,
       distaccato, glaciale, algido, nemico, inimicizia, avversario, ostile, rivale, antagonista, ostilità, rivalità,
       avverso, antagonismo, contendente, odiare, odio, detestare, aborrire, esecrare, astio, avversione, livore,
       disprezzare, abominare, odiato, inviso, rancoroso, acredine, malanimo, risentimento, aborrimento, odiosità,
       disamore, disaffezione, antipatia, repulsione, ripugnanza, disgusto, ribrezzo, ripulsa]

- id: it.wide.esteem
  verdict: review
  poles:
    - [apprezzare, stimare, rispettoso, deferente, ossequioso, riverente, adorare, venerazione, glorificazione,
       apoteosi, panegirico, acclamazione, ovazione, applauso, osanna, incensamento, encomiabile, lodato, osannato,
       acclamato, celebrato, riverito, onorato, apprezzato, lodare, lode, elogiare, elogio, encomiare, esaltare,
       celebrare, decantare, osannare, magnificare, glorificare, applaudire, acclamare, plauso, complimento, incensare,
       inneggiare, elogiativo, lusinghiero, encomiastico, esaltazione, omaggiare, apologetico, celebrativo, lusingare,
       plaudere, commendare, gloriare, beatificare, sviolinare, ammirare, ammirazione, stima, apprezzamento, rispettare,
       rispetto, venerare, onorare, riverire, ammirato, venerato, stimato, approvare, approvazione, condividere,
       appoggiare, caldeggiare, avallare, sostegno, appoggio, assenso, benestare, ossequio, omaggio, riverenza,
       deferenza, riguardo, nobilitare, elevare, valorizzare, gratificare, onore, gloria, decoro, dignità, lustro,
       prestigio, sublimare, innalzare, premiare, premio, ricompensare, ricompensa, gratifica, encomio, premiazione,
       onorificenza, riconoscimento, riabilitare, riscattare, redimere]
    - [ammonire, rampognare, sbeffeggiare, beffare, canzonare, irridere, motteggiare, svillaneggiare, beffardo,
       derisorio, irridente, sarcastico, sardonico, schernitore, irriverente, esecrazione, esecrare, vilipendio,
       diffamazione, calunnia, contumelia, improperio, ingiuria, rimbrotto, rampogna, reprimenda, biasimevole, ludibrio,
       vituperato, deriso, schernito, dileggiato, denigrato, biasimato, criticato, screditato, bistrattato,
       sbeffeggiato, criticare, critica, biasimare, biasimo, rimproverare, rimprovero, denigrare, deplorare,
       stigmatizzare, condannare, censurare, screditare, diffamare, fischiare, deprecare, insultare, insulto,
       redarguire, denigratorio, denigrazione, vituperare, vituperio, riprovare, riprovazione, stroncare, stroncatura,
       schernire, deridere, dileggiare, ingiuriare, oltraggiare, offendere, calunniare, rimbrottare, sgridare,
       invettiva, inveire, spregiativo, dispregiativo, spregiare, sprezzare, discreditare, svergognare, bacchettare,
       strigliare, stramaledire, disprezzare, disprezzo, spregio, sdegnare, disdegnare, disdegno, dispregio, snobbare,
       disistima, vilipendere, disprezzato, vilipeso, sprezzo, disapprovare, disapprovazione, contestare, osteggiare,
       avversare, opposizione, contrastare, boicottare, contestazione, obiezione, boicottaggio, oltraggio, affronto,
       offesa, scherno, dileggio, umiliare, mortificare, avvilire, svilire, degradare, sminuire, umiliante, disonore,
       infamia, ignominia, onta, disonorare, vergogna, discredito, obbrobrio, disdoro, involgarire, abbrutire, punire,
       punizione, castigare, castigo, sanzionare, sanzione, multare, multa, penalizzare, pena, penalità, ammenda,
       sanzionatorio, punitivo, ammonizione, penitenza, infamare, infangare]

- id: it.wide.harmony
  verdict: review
  poles:
    - [coeso, compatto, unito, solidale, concorde, affiatato, armonioso, conciliazione, intendersi, unisono, idillio,
       fratellanza, fraternità, comunione, pace, pacificazione, tregua, armistizio, concordia, pacifico, pacifista,
       pacifismo, pacificatore, accordo, concordare, intesa, consenso, armonia, convenire, sintonia, unanime, unanimità,
       concordanza, assentire, annuire, pattuire, consonanza, affiatamento, consentire, consensuale, concordato,
       sinergia, amico, amicizia, alleato, amichevole, alleanza, sodale, compagno, fraterno, riconciliare,
       riconciliazione, rappacificare, conciliare, coesione, solidarietà, collaborare, collaborazione, cooperare,
       cooperazione]
    - [diviso, lacerato, dilaniato, discorde, litigioso, conflittuale, alterco, rissa, baruffa, tenzone, diatriba,
       querelle, faida, inimicizia, dissapore, bega, contrasto, dissenso, antagonismo, scontro, urto, frizione, guerra,
       conflitto, ostilità, battaglia, bellico, belligeranza, combattimento, guerresco, bellicoso, guerrafondaio,
       belligerante, contesa, lotta, guerriglia, guerreggiare, disaccordo, discordia, dissentire, dissidio, divergenza,
       discordare, discrepanza, diverbio, discordanza, disputa, lite, controversia, attrito, screzio, dissenziente,
       discordante, contrastante, obiettare, conflittualità, polemica, contrapposizione, dissonanza, nemico, avversario,
       ostile, rivale, antagonista, rivalità, avverso, contendente, litigare, litigio, bisticciare, divisione,
       disgregazione, competere, competizione, rivaleggiare, concorrenza, gareggiare]

- id: it.wide.daring
  verdict: review
  poles:
    - [decidere, osare, coraggio, audace, ardimentoso, spericolato, risolutezza, intraprendenza, arditezza,
       intrepidezza, gagliardia, baldo, spavaldo, coraggioso, audacia, ardito, valoroso, intrepido, impavido, prode,
       temerario, eroico, ardimento, baldanzoso, ardire, eroismo, valore, prodezza, baldanza, animoso, temerarietà,
       indomito, deciso, risoluto, determinato, determinazione, fermezza, convinto, volitivo, categorico, perentorio,
       irremovibile, sicuro, estroverso, espansivo, sfacciato, sfrontato, spigliato, disinvolto, esuberante,
       disinvoltura, impudente, sfacciataggine, sfrontatezza, spudoratezza, spavalderia, esibizionista]
    - [sgomento, tergiversare, esitare, tentennare, titubare, paventare, cauto, timoroso, pavido, impaurito, tremebondo,
       trepido, esitante, spaurito, intimidito, guardingo, tremante, trepidante, sgomentato, vile, viltà, codardo,
       codardia, vigliacco, vigliaccheria, pauroso, pusillanime, imbelle, paura, timore, pusillanimità, pavidità,
       intimorito, indeciso, titubante, incerto, irresoluto, indecisione, esitazione, dubbioso, tentennante, perplesso,
       titubanza, vacillante, insicuro, irresolutezza, tentennamento, perplessità, timido, timidezza, schivo, riservato,
       introverso, ritroso, vergognoso, impacciato, introversione, ritrosia, riserbo, riservatezza, imbarazzato]

- id: it.wide.modesty
  verdict: review
  poles:
    - [semplicità, umile, umiltà, modesto, modestia, dimesso, schivo, remissivo, vergogna, imbarazzo, onta, umiliazione,
       mortificato, vergognoso, imbarazzato, umiliato]
    - [fiero, orgoglioso, superbo, enfasi, ostentazione, superbia, arrogante, arroganza, presuntuoso, presunzione,
       altezzoso, borioso, altero, tracotante, vanitoso, boria, alterigia, tronfio, spocchioso, vanità, supponente,
       protervo, pretenzioso, saccente, vanaglorioso, sprezzante, sdegnoso, spocchia, tracotanza, protervia, sicumera,
       supponenza, immodesto, sussiego, vanesio, altezzosità, narcisismo, megalomania, orgoglio, fierezza, inorgoglire]

- id: it.wide.effort
  verdict: review
  poles:
    - [pronto, impegno, premura, disponibilità, alacrità, dedizione, abnegazione, assiduità, accanimento, volenteroso,
       infaticabilità, fattivo, solerte, indaffarato, affaccendato, febbrile, laborioso, operoso, diligente, alacre,
       zelante, industrioso, attivo, instancabile, infaticabile, operosità, diligenza, zelo, solerzia, indefesso,
       assiduo, studioso, stakanovista, laboriosità, attività, dinamico, intraprendente, operativo, veloce, rapido,
       celere, svelto, lesto, spedito, velocità, rapidità, celerità, fulmineo, sollecito, repentino, frettoloso,
       scattante, sveltezza, prontezza, precipitoso, galoppante, vertiginoso, sbrigativo, fretta, interesse, entusiasmo,
       entusiasta, passione, appassionato, fervore, ardore, curiosità, trasporto, fervido, fervente, partecipe,
       entusiastico, slancio, ardente, infervorato]
    - [restio, tardo, fiacco, torpido, ritrosia, riluttanza, ignavo, neghittosità, pigrizia, svogliataggine, oziosità,
       lassismo, bighellone, perdigiorno, sfaticato, scioperato, sonnacchioso, inconcludente, pigro, ozioso, indolente,
       svogliato, negligente, inoperoso, accidioso, indolenza, negligenza, neghittoso, accidia, ignavia, scansafatiche,
       fannullone, infingardo, poltrone, sfaccendato, svogliatezza, passivo, inattivo, inerte, passività, inattività,
       inerzia, apatico, abulico, lento, lentezza, adagio, flemmatico, flemma, disinteresse, indifferenza, indifferente,
       apatia, noncuranza, distacco, freddezza, noncurante, incurante, tiepido, freddo, distaccato, abulia]

- id: it.wide.care
  verdict: review
  poles:
    - [ordinato, metodico, sistematico, diligente, preciso, puntiglioso, scrupolosità, accurato, meticoloso, scrupoloso,
       attento, minuzioso, coscienzioso, accuratezza, curato, meticolosità, scrupolo, pignoleria, minuziosità,
       certosino, attenzione, concentrato, vigile, concentrazione, prudente, prudenza, cauto, cautela, accorto,
       accortezza, circospetto, guardingo, oculato, avveduto, previdente, assennato, ponderato, cautelativo,
       prudenziale, precauzione, circospezione, lungimirante, ponderatezza, oculatezza, ordine, ordinare, riordinare,
       organizzato, organizzare, sistemare, organizzazione, rassettare, riordino, assetto, disporre, classificare,
       sistemazione, riorganizzare, riorganizzazione, inquadrato, azzimato, agghindato, lindo, impeccabile, elegante,
       esatto, puntuale, precisione, esattezza, rigoroso, dettagliato, circostanziato, particolareggiato, definito,
       determinato, nitido, fedele, determinatezza]
    - [farraginoso, caotico, arruffato, sconclusionato, disattento, sbadataggine, noncurante, trasandatezza,
       abborracciato, frettoloso, trascurato, sciatto, negligente, sbrigativo, approssimativo, trasandato, raffazzonato,
       incuria, trascuratezza, sciatteria, superficialità, pressappochismo, pressappochista, distratto, distrazione,
       sbadato, disattenzione, svagato, imprudente, imprudenza, incauto, avventato, sconsiderato, spericolato,
       temerario, azzardato, sventato, imprevidente, avventatezza, scriteriato, malaccorto, precipitoso, impulsivo,
       incosciente, temerarietà, sprovveduto, improvvido, disordine, disordinato, caos, confusione, scompiglio,
       disorganizzato, scompigliare, soqquadro, scombussolare, disorganizzazione, baraonda, scomposto, sconvolgere,
       sovvertire, anarchia, marasma, guazzabuglio, confusionario, disorganico, sconvolgimento, sottosopra,
       scarmigliato, cencioso, lacero, scalcagnato, impreciso, inesatto, circa, pressappoco, all'incirca, imprecisione,
       generico, grossomodo, indeterminato, indefinito, indistinto, approssimazione, orientativo, indicativo,
       approssimato, imprecisato, vaghezza, indeterminatezza]

- id: it.wide.wits
  verdict: review
  poles:
    - [profondo, arguto, sottile, lungimirante, accorto, avveduto, sensato, serio, ragionevole, lucido, acutezza,
       sagacità, avvedutezza, accortezza, intuito, lungimiranza, ingegnosità, assennato, intelligente, intelligenza,
       perspicace, sagace, geniale, ingegnoso, brillante, sveglio, acume, genialità, perspicacia, sagacia, ingegno,
       astuto, furbo, scaltro, astuzia, smaliziato, furbizia, malizioso, malizia, scaltrezza, machiavellico, volpino,
       responsabile, giudizioso, maturo, saggio, savio, saggezza, senno, maturità, giudizio, buonsenso, assennatezza,
       sapienza, pronto, vivace, logico, razionale, coerente, razionalità, fondato, motivato, giustificato,
       ragionevolezza, logica, coerenza, sensatezza, fondatezza]
    - [tonto, fatuo, vacuo, balordo, ottenebrato, banale, insulso, strampalato, stolido, insipiente, melenso,
       scervellato, grullo, sprovveduto, sventato, balordaggine, dabbenaggine, stolidità, scempiaggine, insulsaggine,
       sciocchezza, stupido, stupidità, ottuso, sciocco, stolto, scemo, ottusità, idiota, idiozia, demenziale, ingenuo,
       ingenuità, candido, credulone, candore, sempliciotto, semplicione, irresponsabile, dissennato, sconsiderato,
       immaturo, insensato, irragionevole, stoltezza, scriteriato, folle, immaturità, follia, scapestrato, insensatezza,
       dissennatezza, insipienza, lento, torpido, illogico, irrazionale, assurdo, incoerente, irrazionalità, assurdità,
       infondato, immotivato, ingiustificato, contraddittorio, paradossale, sconclusionato, delirante, incongruente,
       incongruenza, sconnesso, farneticante, gratuito, arbitrario, pretestuoso, illogicità, infondatezza,
       contraddizione, irragionevolezza]

- id: it.wide.knowledge
  verdict: review
  poles:
    - [colto, dotto, istruito, erudito, sapiente, cultura, erudizione, sapienza, letterato, acculturato, sapere,
       scolarizzato, edotto, cosciente, conscio, consapevole, consapevolezza, coscienza, conoscere, conoscenza, abile,
       esperto, competente, bravo, provetto, valente, abilità, capacità, competenza, perizia, destrezza, maestria,
       esperienza, qualificato, preparato, talentuoso, versato, ferrato, navigato, bravura, talento, informare,
       informato, aggiornato]
    - [ignorante, incolto, analfabeta, illetterato, ignoranza, analfabetismo, insipiente, insipienza, incultura, rozzo,
       incosciente, inconscio, inconsapevole, inconsapevolezza, incoscienza, ignaro, all'oscuro, ignorare, incapace,
       inesperto, incompetente, inetto, incapacità, incompetenza, imperizia, inesperienza, impreparato, principiante,
       inettitudine, maldestro, inabile, novellino, sprovveduto, dilettantesco, disinformare, disinformato]

- id: it.wide.renown
  verdict: review
  poles:
    - [noto, conosciuto, famoso, celebre, rinomato, illustre, risaputo, notorio, insigne, fama, celebrità, notorietà,
       celeberrimo, famigerato, arcinoto, acclamato, affermato, riconosciuto, blasonato, ricordare, ricordo, rammentare,
       memoria, rievocare, rimembrare, commemorare, memore, memorizzare, reminiscenza, rimembranza, rievocazione,
       indimenticabile, memorabile]
    - [oblio, ignoto, sconosciuto, anonimo, oscuro, ignorato, misconosciuto, anonimato, inesplorato, incognito,
       innominato, dimenticato, semisconosciuto, dimenticare, dimenticanza, scordare, obliare, immemore, dimentico,
       amnesia, dimenticabile, smemorato, smemoratezza]

- id: it.wide.readiness
  verdict: review
  poles:
    - [pronto, disponibilità, bramosia, desiderio, voglia, brama, interesse, entusiasmo, disposto, disponibile,
       propenso, incline, favorevole, favore, pro, concorde, consenziente, d'accordo, desideroso, bramoso, avido,
       ansioso, smanioso, impaziente, voglioso, volentieri]
    - [restio, ritrosia, riluttanza, indifferenza, renitenza, renitente, recalcitrante, indisponibile, alieno,
       maldisposto, contrario, contro, sfavorevole, avverso, ostile, dissenziente, riluttante, refrattario, ritroso,
       sfavore, contrarietà, svogliato, indifferente, malvolentieri, controvoglia]

- id: it.wide.vigour
  verdict: review
  poles:
    - [energia, vigoroso, florido, riposato, rinvigorito, ristorato, ristorare, ritemprare, riposante, rilassante,
       ristoratore, forte, forza, robusto, vigore, possente, energico, gagliardo, potente, robustezza, resistente,
       poderoso, nerboruto, aitante, forzuto, muscoloso, erculeo, prestante, saldo, potenza, possanza, gagliardia,
       vigoria, vivace, animato, brioso, vivido, vitale, vivacità, brio, movimentato, frizzante, vispo, arzillo,
       pimpante, effervescente, spumeggiante, esuberante, vitalità, dinamico, rinvigorire, rinfrancare, riposare,
       ricaricare, rifocillare, sano, salute, guarito, sanità, benessere]
    - [spossato, debole, torpore, languore, astenia, prostrazione, sfinimento, deperimento, consunto, stanco,
       stanchezza, esausto, sfinito, stremato, affaticato, estenuato, stancare, affaticare, spossatezza, spossante,
       fiacco, affranto, prostrato, logorato, stancante, estenuante, faticoso, debolezza, gracile, fragile, esile,
       fiacchezza, impotente, fragilità, debilitato, cagionevole, fievole, infiacchito, indebolito, esangue, languido,
       fiacca, inerme, imbelle, spento, smorto, monotono, piatto, scialbo, apatico, sonnolento, stagnante, esanime,
       torpido, piattezza, spossare, sfiancare, stremare, sfinire, fiaccare, logorare, straccare, estenuare, prostrare,
       debilitare, malato, malattia, ammalato, infermo, infermità, indisposto, malaticcio, patologia, patologico, morbo,
       malessere, malanno, sofferente, degente, febbricitante, acciaccato, malandato, morboso, insano, acciacco]
