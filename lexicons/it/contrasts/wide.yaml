# Italian contrasts in broad fields. Model-written; awaiting review by native speakers.
# Each joins the poles of several narrower entries, so that a hard word meets the plain opposites of its neighbours too
# (lauto, povero). Such pairs are loose, and go to review. Two words of one pole pass for each other, so a word that a
# narrower entry opposes to another of the pole must stay out.

- id: it.wide.growth
  verdict: review
  poles:
    - [aumentare, aumento, crescere, crescita, accrescere, accrescimento, incrementare, incremento, salire, alzare,
       innalzare, innalzamento, elevare, lievitare, moltiplicare, maggiorare, crescente, rialzo, impennata, potenziare,
       raddoppiare, amplificare, intensificare, accentuare, proliferare, incrementale, rimpinguare, gonfiare, dilatare,
       espandere, ampliare, estendere, massimizzare, accentuazione, proliferazione, moltiplicazione, intensificazione,
       amplificazione, elevazione, escalation, lievitazione, potenziamento, esponenziale, ingrandire, ingrandimento,
       ampliamento, allargare, allargamento, estensione, espansione, dilatazione, ingrossare, ingigantire, ampliato,
       espansivo, ingrossamento, allungare, allungamento, prolungare, prolungamento, protrarre, rafforzare,
       rafforzamento, rinforzare, consolidare, consolidamento, irrobustire, fortificare, rinvigorire, corroborare,
       rinsaldare, temprare, tonificare, rinforzo, cementare, avvalorare, rinfrancare, ravvivare, rinvigorimento,
       irrobustimento, fortificazione, rafforzativo, aggravare, acuire, acutizzare, inasprire, inasprimento, esacerbare,
       esasperare, riacutizzare, rincrudire, fomentare, esacerbazione, rinfocolare, attizzare, recrudescenza, aggravio,
       esagerare, enfatizzare, sopravvalutare, sovrastimare, drammatizzare, esaltare, enfasi, iperbole,
       sopravvalutazione, rincaro, rincarare, maggiorazione, sovrapprezzo, supplemento, sollevare, issare, ergere,
       rialzare, drizzare, rizzare, sollevamento]
    - [diminuire, diminuzione, calare, calo, ridurre, ridotto, riduzione, decrescere, decremento, scendere, sceso,
       abbassare, abbassamento, scemare, decurtare, decrescente, calante, flessione, ribasso, ridimensionare, dimezzare,
       assottigliare, attenuare, contrarre, restringere, affievolire, minimizzare, erodere, falcidiare, diradare,
       limitare, decrescita, attenuazione, ridimensionamento, decurtazione, affievolimento, assottigliamento,
       dimezzamento, contenimento, rimpicciolire, restringimento, contrazione, circoscrivere, comprimere, impicciolire,
       rimpicciolimento, restrizione, limitazione, compressione, accorciare, accorciamento, abbreviare, abbreviazione,
       scorciare, indebolire, indebolimento, debilitare, fiaccare, minare, depotenziare, logorare, infiacchire,
       svigorire, incrinare, snervare, estenuare, spossare, scalfire, smorzare, sfibrare, prostrare, debilitazione,
       infiacchimento, logoramento, depotenziamento, debilitante, alleviare, lenire, calmare, mitigare, placare, sedare,
       alleggerire, sollievo, temperare, addolcire, attutire, sopire, stemperare, lenitivo, palliativo, alleviamento,
       blandire, ammorbidire, mitigazione, assopire, sminuire, sottovalutare, sottostimare, sdrammatizzare, banalizzare,
       minimizzazione, sottovalutazione, sconto, scontare, ribassare, sgravio, deprezzamento, ammainare, chinare,
       reclinare, deporre]

- id: it.wide.size
  verdict: review
  poles:
    - [lauto, pingue, immane, madornale, sesquipedale, strabocchevole, ingentissimo, gigantesco, esteso, spropositato,
       sconfinato, illimitato, infinito, eccessivo, esorbitante, voluminoso, capiente, torreggiante, smodato,
       ipertrofico, strabordante, debordante, straripante, fluviale, oceanico, torrenziale, prolisso, grande, grosso,
       enorme, immenso, colossale, smisurato, vasto, ampio, imponente, mastodontico, gigante, ciclopico, titanico,
       sterminato, monumentale, grandezza, massiccio, ingente, maestoso, grandioso, macroscopico, immensità, enormità,
       vastità, mole, maestosità, mastodonte, possente, poderoso, ragguardevole, cospicuo, abnorme, incommensurabile,
       grandiosità, faraonico, corposo, ingombrante, stratosferico, megalitico, gigantismo, elefantiaco, molto, tanto,
       numeroso, parecchio, abbondante, copioso, innumerevole, molteplice, svariato, considerevole, notevole,
       consistente, nutrito, folto, assai, innumerabile, rilevante, sostanzioso, profuso, innumeri, sovrabbondante,
       dovizioso, fitto, plurimo, moltitudine, alto, elevato, altezza, eccelso, svettante, sopraelevato, sommo, largo,
       spazioso, ampiezza, larghezza, abbondanza, abbondare, profusione, dovizia, copia, eccesso, sovrabbondanza,
       esubero, ricchezza, pletora, miriade, caterva, opulenza, sovrabbondare, pullulare, traboccare, rigoglio,
       esuberanza, ridondanza, solenne, regale, augusto, lungo, prolungato, interminabile, lunghezza, annoso, allungato,
       oblungo, chilometrico]
    - [povero, scarno, sottile, stretto, stentato, ristretto, microscopico, tenue, lieve, scarseggiante, residuale,
       minimale, contenuto, conciso, succinto, lesinare, piccolo, minuscolo, piccino, ridotto, esiguo, minimo,
       infinitesimale, piccolezza, lillipuziano, impercettibile, minuzia, modesto, angusto, miniatura, esiguità,
       irrisorio, microbico, poco, scarso, sparuto, limitato, misero, risicato, magro, raro, insufficiente, infimo,
       striminzito, pochino, rado, lesinato, basso, bassezza, strettezza, circoscritto, angustia, scarsità,
       scarseggiare, penuria, carenza, mancanza, mancare, scarsezza, insufficienza, carestia, pochezza, difetto,
       deficienza, lacuna, privazione, ristrettezza, rarità, povertà, umile, dimesso, insignificante, meschino, corto,
       breve, brevità, fugace, istantaneo]

- id: it.wide.weight
  verdict: review
  poles:
    - [atroce, immane, capitale, gravido, pesante, schiacciante, solenne, cardine, imprescindibile, indispensabile,
       necessario, essenziale, nodale, focale, pregnante, sostanzioso, importante, rilevante, significativo, notevole,
       considerevole, importanza, rilevanza, ragguardevole, memorabile, epocale, influente, cospicuo, fondamentale,
       cruciale, decisivo, eminente, prestigioso, rimarchevole, rilievo, autorevole, basilare, determinante, principale,
       primario, centrale, precipuo, cardinale, preminente, prioritario, sostanziale, nevralgico, saliente,
       predominante, prevalente, preponderante, portante, dominante, soprattutto, supremo, gravità, serio, severo,
       critico, preoccupante, drammatico, intenso, forte, violento, potente, vigoroso, impetuoso, energico, poderoso,
       possente, gagliardo, intensità, dirompente, travolgente, accanito, furioso, furibondo, irruente, prorompente,
       vivo, marcato, spiccato, accentuato, veemenza, virulento, radicale, drastico, pesantezza, greve, ponderoso,
       appesantire, oneroso, massiccio, plumbeo, appesantimento, pesare, risolutivo, fatidico]
    - [frivolo, spicciolo, inane, vano, inutile, superfluo, accessorio, futile, ozioso, epidermico, episodico, minuto,
       insignificante, irrilevante, trascurabile, irrisorio, ininfluente, irrilevanza, banale, inezia, marginale,
       risibile, inconsistente, secondario, minuzia, bazzecola, quisquilia, piccolezza, insignificanza, marginalità,
       periferico, collaterale, subordinato, ancillare, minore, complementare, sussidiario, incidentale, lieve, leggero,
       blando, veniale, lievità, debole, tenue, fioco, flebile, fievole, fiacco, tenuità, esile, smorzato, attenuato,
       pallido, languido, sbiadito, evanescente, impercettibile, superficiale, parziale, leggerezza, alleggerire,
       etereo, leggiadro, impalpabile, vaporoso, alleggerimento]

- id: it.wide.force
  verdict: review
  poles:
    - [atroce, drastico, tremendo, ciclonico, furente, tonante, prepotente, irresistibile, schiacciante, martellante,
       lancinante, strenuo, acerrimo, accanito, feroce, furibondo, indomito, tenace, gagliardo, titanico, erculeo,
       granitico, saldo, solido, risoluto, vibrante, perentorio, devastante, rovinoso, squassante, tumultuoso,
       turbinoso, sferzante, forte, forza, robusto, vigoroso, vigore, possente, energico, potente, robustezza,
       resistente, poderoso, nerboruto, aitante, forzuto, muscoloso, prestante, potenza, possanza, gagliardia, vigoria,
       intenso, violento, impetuoso, intensità, dirompente, travolgente, furioso, irruente, prorompente, vivo, marcato,
       spiccato, accentuato, veemenza, virulento, infrangibile, indistruttibile, durevole, inossidabile, potere,
       capacità, efficacia, ferreo, inflessibile, irremovibile, incrollabile, inesorabile, implacabile]
    - [labile, evanescente, larvato, mite, moderato, vacillante, traballante, fiaccato, snervato, svigorito, sfibrato,
       stremato, malfermo, tremolante, tremulo, timido, pallido, smorzato, ovattato, attutito, debole, debolezza,
       fiacco, gracile, fragile, esile, fiacchezza, impotente, fragilità, debilitato, cagionevole, fievole, infiacchito,
       indebolito, esangue, languido, languore, fiacca, inerme, imbelle, lieve, tenue, fioco, flebile, blando, leggero,
       tenuità, attenuato, sbiadito, impercettibile, delicato, friabile, frangibile, deperibile, impotenza, incapacità,
       inefficacia, cedevole, arrendevole, molle]

- id: it.wide.greatness
  verdict: review
  poles:
    - [eclatante, inusitato, inedito, insolito, incredibile, impressionante, spettacolare, mirabile, singolare, unico,
       originale, speciale, eccentrico, esotico, favoloso, fantastico, meraviglioso, stupendo, sorprendente, inopinato,
       inaudito, sbalordente, strano, anomalo, straordinario, eccezionale, prodigioso, portentoso, sbalorditivo,
       strabiliante, sensazionale, stupefacente, mirabolante, fenomenale, clamoroso, inconsueto, anormale, raro,
       inusuale, atipico, bizzarro, stravagante, anomalia, peculiare, stranezza, stravaganza, bizzarria, strambo,
       bislacco, abnorme, eccezionalità, singolarità, aberrante, atipicità, anormalità, eccentricità, paranormale,
       circoscritto, isolato, sporadico, introvabile]
    - [scontato, trito, abitudinario, risaputo, ovvio, prevedibile, piatto, monotono, dozzinale, routinario, corrente,
       comune, ordinario, banale, normale, mediocre, qualunque, insignificante, consueto, solito, abituale, usuale,
       tipico, regolare, convenzionale, quotidiano, normalità, canonico, diffuso, frequente, consuetudinario, standard,
       consuetudine, routine, ordinarietà, dilagante, generalizzato, onnipresente]

- id: it.wide.worth
  verdict: review
  poles:
    - [magnificente, sontuoso, sfavillante, pregio, valore, incomparabile, sommo, encomiabile, lodevole, ammirevole,
       esemplare, apprezzabile, meritorio, commendevole, eletto, raffinato, aureo, impagabile, irreprensibile, esimio,
       ottimo, eccellente, buono, eccelso, magnifico, straordinario, splendido, pregevole, egregio, perfetto,
       impeccabile, stupendo, meraviglioso, mirabile, sublime, valido, magistrale, eccezionale, insuperabile,
       impareggiabile, ineguagliabile, sopraffino, prodigioso, strepitoso, eccellenza, squisito, pregiato, perfezione,
       ineccepibile, inappuntabile, prezioso, inestimabile, incalcolabile, bello, bellezza, attraente, affascinante,
       grazioso, incantevole, leggiadro, avvenente, carino, seducente, avvenenza, leggiadria, venustà, grazia, fascino,
       fascinoso, ammaliante, pittoresco, suggestivo, armonioso, aggraziato, bene]
    - [turpe, orrido, obbrobrioso, schifoso, infame, deplorevole, riprovevole, biasimevole, indecente, ignobile,
       miserrimo, deteriore, vile, spregevole, sciatto, abborracciato, rabberciato, pessimo, scadente, cattivo,
       mediocre, infimo, orribile, disastroso, scarso, penoso, mediocrità, dozzinale, orrendo, abominevole, deludente,
       catastrofico, imperfetto, imperfezione, difettoso, manchevole, fallato, ordinario, irrisorio, brutto, bruttezza,
       mostruoso, ripugnante, deforme, repellente, sgraziato, raccapricciante, orripilante, mostruosità, deformità,
       laido, ributtante, antiestetico, male]

- id: it.wide.loveliness
  verdict: review
  poles:
    - [ameno, idillico, paradisiaco, gentile, delicato, amabile, aggraziato, vezzoso, radioso, fulgido, ridente, dolce,
       armonico, elegante, leggiadria, splendore, incanto, delizia, bello, bellezza, splendido, stupendo, attraente,
       affascinante, grazioso, incantevole, leggiadro, avvenente, meraviglioso, carino, magnifico, seducente, avvenenza,
       venustà, grazia, fascino, fascinoso, ammaliante, pittoresco, suggestivo, armonioso, piacevole, gradevole,
       gradito, delizioso, dilettevole, simpatico, soave, godibile, grato, allettante, accattivante, idilliaco,
       rassicurante, confortante, tranquillizzante, innocuo, eleganza, garbo, armonia, proporzionato]
    - [turpe, truce, sordido, laido, tetro, triste, schifoso, atroce, ripulsivo, sconcio, osceno, grottesco, mostruoso,
       squallido, lercio, lurido, lugubre, nauseante, stomachevole, ripugnanza, orrore, bruttura, sconcezza, laidezza,
       brutto, bruttezza, orrendo, orribile, orrido, ripugnante, deforme, repellente, sgraziato, raccapricciante,
       orripilante, mostruosità, deformità, ributtante, antiestetico, spiacevole, sgradevole, sgradito, fastidioso,
       antipatico, odioso, molesto, increscioso, irritante, seccante, disgustoso, penoso, ingrato, uggioso, rivoltante,
       nauseabondo, detestabile, insopportabile, spaventevole, spaventoso, terrificante, agghiacciante, pauroso,
       sinistro, macabro, goffaggine, sgraziataggine, rozzezza, ineleganza, sproporzionato, informe]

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
       angustiare, contristare, intristire, spiacere, disgustare, ripugnare, infastidire]

- id: it.wide.mood
  verdict: review
  poles:
    - [ameno, vivace, brioso, benessere, festa, divertito, divertente, entusiasta, entusiasmo, ottimista, fortunato,
       fausto, sereno, spensierato, ridanciano, scherzoso, giubilante, gongolante, tripudiante, esilarato, beatitudine,
       gaudente, estasi, ebbrezza, rallegramento, felice, felicità, contento, lieto, allegro, allegria, gioia, gioioso,
       letizia, gaio, giulivo, ilare, beato, gaudio, esultante, raggiante, contentezza, festoso, giubilo, euforico,
       euforia, gioviale, buonumore, gaiezza, ilarità, esultanza, tripudio, giocondo, radioso, estasiato, ridente,
       allegrezza, giocondità, gaudioso, festante, rallegrare, allietare, gioire, esultare, consolare, confortare,
       rincuorare, rasserenare, consolazione, conforto, luminoso, solare, piacere, godere, godimento, diletto, delizia,
       voluttà, piacevolezza, dilettare, deliziare, giubilare, gongolare, tripudiare, sollevare, soddisfatto,
       soddisfare, soddisfazione, appagato, appagare, appagamento, pago, accontentare, soddisfacente, compiaciuto,
       gratificante, gratificazione, compiacimento, contentare, saziare, comico, speranza, sperare, speranzoso,
       fiducioso, ottimismo, ottimistico, roseo, ridere, riso, risata, sorridere, sorriso, sorridente]
    - [austero, sdegno, tedio, noia, disagio, angoscia, angosciato, disperato, mesto, luttuoso, doglia, tormentato,
       sofferente, accigliato, funesto, infausto, nefasto, uggioso, doloroso, tragico, penoso, lacrimoso, lamentoso,
       dolore, angustia, pena, cruccio, scorato, prostrato, accasciato, sfiduciato, immalinconito, incupito, rabbuiato,
       gemebondo, elegiaco, mortificato, contrito, tribolato, triste, tristezza, infelice, infelicità, mestizia,
       malinconico, malinconia, afflitto, addolorato, sconsolato, abbattuto, avvilito, depresso, cupo, tetro, sconforto,
       afflizione, affranto, desolato, malumore, lugubre, scontento, accorato, dolente, amareggiato, rattristato,
       sconsolatezza, scoramento, avvilimento, abbattimento, depressione, cordoglio, tetraggine, cupezza, mogio,
       amarezza, rammarico, desolazione, struggimento, depressivo, rattristare, addolorare, affliggere, amareggiare,
       deprimere, avvilire, angustiare, contristare, intristire, funereo, fosco, plumbeo, tenebroso, sinistro, torvo,
       soffrire, sofferto, sofferenza, patire, tormento, patimento, dispiacere, supplizio, strazio, patema, travaglio,
       tribolazione, penare, tribolare, tormentare, martirio, opprimere, assillare, crucciare, travagliare, straziare,
       mortificare, insoddisfatto, insoddisfazione, deluso, deludere, delusione, scontentare, frustrato, frustrazione,
       deludente, insoddisfacente, malcontento, disappunto, inappagato, scontentezza, inappagamento, frustrante,
       struggente, straziante, lacrimevole, commovente, disperazione, disperare, pessimismo, pessimista, pessimistico,
       disfattismo, piangere, pianto, lacrimare, singhiozzare, piangente]

- id: it.wide.liveliness
  verdict: review
  poles:
    - [vivo, acceso, sveglio, energico, fervore, entusiasmo, vitalità, animazione, energia, azione, slancio, impeto,
       foga, vigore, alacre, solerte, scattante, guizzante, brulicante, pulsante, palpitante, vibrante, esuberanza,
       vivacità, vivace, animato, brioso, vivido, vitale, brio, movimentato, frizzante, vispo, arzillo, pimpante,
       effervescente, spumeggiante, esuberante, dinamico, attivo, attività, intraprendente, operativo, animare,
       vivacizzare, ravvivare, vivificare, movimentare, mobile, muovere, mosso, movimento, moto, dinamismo, mobilità,
       spostare, semovente, spostamento, movimentazione, ardente, focoso, fervente, fervido, appassionato, passionale,
       infuocato]
    - [cupo, inerte, morto, tenue, torpore, languore, letargico, inanimato, catatonico, assopito, inerzia, apatia,
       abulia, letargo, sopore, sonnolenza, indolenza, fiacca, accidia, stagnazione, immobilità, intorpidito,
       imbambolato, inebetito, svogliato, indolente, sonnacchioso, spento, smorto, monotono, piatto, fiacco, scialbo,
       apatico, languido, sonnolento, stagnante, esanime, torpido, passivo, inattivo, passività, inattività, abulico,
       spegnere, smorzare, mortificare, intorpidire, immobile, fisso, statico, stasi, immoto, fermare, stazionario,
       staticità, immobilizzare, immobilismo, paralizzato, impietrito, inamovibile, immobilizzazione, ristagno, freddo,
       tiepido, gelido, distaccato, indifferente, frigido]

- id: it.wide.rest
  verdict: review
  poles:
    - [pace, tranquillità, riposo, imperturbato, composto, riposato, rilassante, mansueto, placare, quietare, calmo,
       calma, tranquillo, sereno, serenità, quieto, quiete, placido, pacato, rilassato, imperturbabile, pacatezza,
       disteso, flemmatico, pacifico, compassato, olimpico, imperturbabilità, rilassatezza, distensione, pacificato,
       mite, placidità, mitezza, piatto, sollievo, sicurezza, rassicurato, nonviolento, inoffensivo, incruento,
       nonviolenza, silenzio, silenzioso, silente, tacito, muto, taciturno, ovattato, silenziosità, flebile]
    - [movimento, moto, fervore, furia, impeto, foga, turbine, vortice, frenetico, scalpitante, fremente, fremito,
       spasmodico, veemente, veemenza, irruente, irruenza, impetuoso, imperversare, infuriare, esagitazione, attonito,
       sgomento, sbigottito, sconcertato, scosso, stravolto, allucinato, frastornato, scombussolato, angustia,
       parossismo, bufera, scompiglio, putiferio, pandemonio, parapiglia, bailamme, gazzarra, agitato, agitazione,
       inquieto, inquietudine, nervoso, ansioso, ansia, irrequieto, turbato, teso, preoccupato, angosciato, angoscia,
       concitato, turbolento, tumultuoso, burrascoso, tempestoso, convulso, nervosismo, turbamento, febbrile,
       apprensione, irrequietezza, trepidante, trepidazione, smania, smanioso, affanno, affannoso, frenesia, subbuglio,
       tumulto, trambusto, fermento, sconvolto, esagitato, allarmato, tormentato, travagliato, concitazione,
       eccitazione, stressato, stress, isterico, nevrotico, esasperato, esasperazione, arrabbiato, rabbia, ira, collera,
       furioso, furore, adirato, irato, furibondo, infuriato, sdegnato, indignato, iracondo, irascibile, rabbioso,
       stizzito, sdegno, stizza, furente, inviperito, imbestialito, incollerito, collerico, irritato, corrucciato,
       indignazione, irritazione, procelloso, turbinoso, mosso, smarrimento, sconcerto, struggimento, tormento, cruccio,
       paura, timore, terrore, spavento, panico, temere, spaventato, terrorizzato, atterrito, violento, aggressivo,
       bellicoso, violenza, aggressività, cruento, rissoso, litigioso, battagliero, sanguinoso, bellicosità,
       litigiosità, manesco, facinoroso, rumore, rumoroso, chiasso, frastuono, fragore, baccano, assordante, chiassoso,
       fragoroso, strepito, clamore, fracasso, sonoro, schiamazzo, frastornante, rimbombante, tonante, roboante,
       reboante, squillante, stentoreo, clangore, boato]

- id: it.wide.calming
  verdict: review
  poles:
    - [fermare, sopire, assopire, ridurre, diminuire, spegnere, migliorare, blandire, chetare, ammansire, addomesticare,
       rabbonire, mitigazione, moderare, contenere, arginare, frenare, sdrammatizzare, disinnescare, calmare,
       tranquillizzare, rassicurare, placare, quietare, acquietare, rasserenare, rilassare, rassicurante, pacificare,
       sedare, lenire, consolare, confortante, tranquillizzante, alleviare, attenuare, attenuazione, mitigare,
       alleggerire, smorzare, sollievo, temperare, addolcire, attutire, stemperare, lenitivo, palliativo, alleviamento,
       ammorbidire, soffocare, raffreddare, abbattere, reprimere, represso, trattenere, domare, repressione, raffrenare,
       inibire, imbrigliare, tarpare, dissuadere]
    - [svegliare, eccitare, peggiorare, aumentare, inferocire, sollecitare, pungolare, irritare, indispettire,
       inviperire, infervorare, rinfiammare, invelenire, avvelenare, sobillazione, aizzamento, surriscaldare,
       esasperazione, agitare, allarmare, preoccupare, turbare, inquietare, spaventare, innervosire, angosciare,
       aizzare, sconvolgere, allarmante, inquietante, preoccupante, impaurire, atterrire, terrorizzare, sgomentare,
       intimorire, sconcertare, sbigottire, esasperare, fomentare, istigare, sobillare, scuotere, spaventoso,
       terrificante, angoscioso, angosciante, minaccioso, aggravare, acuire, acutizzare, inasprire, inasprimento,
       esacerbare, intensificare, accentuare, riacutizzare, rincrudire, esacerbazione, rinfocolare, attizzare,
       recrudescenza, aggravio, suscitare, destare, ravvivare, risvegliare, accendere, alimentare, infiammare, esaltare,
       galvanizzare, elettrizzare, sfogare, scatenare, sprigionare, sfogo, scatenamento, incitare, indurre, spingere]

- id: it.wide.mildness
  verdict: review
  poles:
    - [dolcezza, buono, tenero, morbido, tenue, benevolenza, amabile, affettuoso, amorevole, compassione, indulgenza,
       remissivo, mansuetudine, delicato, dolce, soave, delicatezza, tenerezza, soavità, lieve, garbato, carezzevole,
       misericordioso, compassionevole, umano, pietà, clemenza, misericordia, mite, mitezza, caritatevole, benigno,
       umanità, indulgente, impietosire, pacifico, nonviolento, inoffensivo, incruento, nonviolenza, permissivo,
       tollerante, accomodante, comprensivo, lassista, condiscendente, accondiscendente, lassismo, conciliante, blando,
       bonario, permissività, lasso, benevolo, gentile, cortese, educato, affabile, cordiale, gentilezza, cortesia,
       garbo, premuroso, educazione, cordialità, affabilità, amabilità, galante, urbano, cavalleresco, civile]
    - [truce, torvo, cruento, truculento, bieco, ferino, selvaggio, furioso, cattivo, acredine, acrimonia, acrimonioso,
       astioso, acerrimo, acerbo, scabro, ruvido, virulenza, livido, rabbioso, spietatezza, accanimento, inclemenza,
       arcigno, ringhioso, bilioso, brusco, rude, aspro, violento, brutale, asprezza, durezza, rudezza, crudele,
       spietato, feroce, efferato, disumano, inumano, crudeltà, ferocia, implacabile, sanguinario, impietoso, atroce,
       brutalità, inesorabile, sadico, barbaro, disumanità, efferatezza, bestiale, belluino, aggressivo, bellicoso,
       violenza, aggressività, rissoso, litigioso, battagliero, sanguinoso, bellicosità, litigiosità, manesco,
       facinoroso, severo, rigoroso, intransigente, inflessibile, ferreo, severità, rigore, draconiano, austero,
       restrittivo, intransigenza, esigente, tassativo, caustico, mordace, sferzante, pungente, tagliente, sarcastico,
       corrosivo, graffiante, acre, velenoso, acido, scortese, sgarbato, maleducato, villano, scontroso, burbero,
       scortesia, insolente, screanzato, maleducazione, scorbutico, sgarbo, impertinente, villania, cafone, zotico,
       scostante, insolenza, strafottente, incivile, bisbetico, sgarberia]

- id: it.wide.goodness
  verdict: review
  poles:
    - [pulito, limpido, retto, irreprensibile, intemerato, immacolato, illibato, innocente, candido, santo, pio,
       benefico, schiettezza, probità, buono, bontà, benevolo, benigno, benevolenza, bonario, caritatevole, virtuoso,
       bene, benefattore, bonarietà, onesto, onestà, probo, integro, integerrimo, rettitudine, incorruttibile, corretto,
       correttezza, dirittura, specchiato, galantuomo, nobile, elevato, sublime, onorevole, degno, dignitoso, decoroso,
       lodevole, encomiabile, ammirevole, meritevole, rispettabile, esemplare, nobiltà, insigne, onorato, stimabile,
       venerabile, glorioso, apprezzabile, pregevole, dignità, morale, etico, moralità, virtù, pregio, merito, dote,
       qualità, sincero, sincerità, schietto, franco, franchezza, genuino, veritiero, verace, leale, fedele, lealtà,
       fedeltà, fidato, devoto, affidabile, fido, attendibile, devozione, dedizione, affidabilità, giusto, equo,
       giustizia, equità, meritato, equanimità]
    - [torbido, obliquo, viscido, ambiguo, equivoco, malfido, nefario, capzioso, insidioso, ingannevole, fraudolento,
       truffaldino, farisaico, untuoso, sleale, malizioso, depravato, perverso, degenere, malefatta, misfatto,
       nefandezza, turpitudine, infamia, ribalderia, cattivo, cattiveria, malvagio, malvagità, perfido, maligno,
       malevolo, scellerato, perfidia, nefando, empio, iniquo, malefico, diabolico, male, malignità, malevolenza,
       scelleratezza, nequizia, bieco, turpe, infame, tristo, satanico, luciferino, mefistofelico, disonesto, disonestà,
       corrotto, losco, scorretto, corruzione, scorrettezza, truffatore, imbroglione, furfantesco, ignobile, abietto,
       spregevole, indegno, meschino, disonorevole, indecoroso, deplorevole, riprovevole, biasimevole, esecrabile,
       vergognoso, ignominioso, vile, abominevole, deprecabile, disdicevole, sordido, abiezione, bassezza, infamante,
       disonorato, spregevolezza, miserabile, immorale, amorale, immoralità, vizio, difetto, demerito, pecca, magagna,
       vizioso, peccato, bugiardo, falso, ipocrita, ipocrisia, insincero, mendace, menzognero, subdolo, falsità,
       doppiezza, doppio, finto, simulatore, bugia, finzione, infido, mellifluo, infedele, traditore, tradimento,
       tradire, slealtà, infedeltà, inaffidabile, fedifrago, inattendibile, proditorio, voltafaccia, defezione,
       inaffidabilità, ingiusto, ingiustizia, iniquità, immeritato, sopruso, sperequato, vessatorio, discriminatorio]

- id: it.wide.warmth
  verdict: review
  poles:
    - [accogliere, simpatico, gioviale, socievole, espansivo, accogliente, bonario, amichevole, fraterno, affiatato,
       benevolo, prediligere, desiderare, bramare, gentile, cortese, garbato, educato, affabile, cordiale, gentilezza,
       cortesia, garbo, amabile, premuroso, educazione, cordialità, affabilità, amabilità, galante, urbano,
       cavalleresco, civile, caloroso, affettuoso, amico, amicizia, alleato, alleanza, sodale, compagno, amare, amore,
       adorare, affetto, amorevole, benvolere, innamorato, adorazione, amoroso, amato, diletto, tenerezza, idolatrare,
       affezione, affezionato, attaccamento, simpatia, attrazione, predilezione, inclinazione, propensione, ospitale]
    - [ripudiare, antipatico, odioso, disdegnare, sprezzante, sdegnoso, altezzoso, acido, astioso, inospitale, malevolo,
       esecrazione, abominio, rancore, scortese, sgarbato, maleducato, villano, rude, brusco, scontroso, burbero,
       scortesia, insolente, screanzato, maleducazione, scorbutico, arcigno, sgarbo, impertinente, villania, cafone,
       zotico, ruvido, scostante, insolenza, strafottente, incivile, bisbetico, sgarberia, freddo, gelido, distaccato,
       glaciale, algido, nemico, inimicizia, avversario, ostile, rivale, antagonista, ostilità, rivalità, avverso,
       antagonismo, contendente, odiare, odio, detestare, aborrire, esecrare, astio, avversione, livore, disprezzare,
       abominare, odiato, inviso, rancoroso, acredine, malanimo, risentimento, aborrimento, odiosità, disamore,
       disaffezione, antipatia, repulsione, ripugnanza, disgusto, ribrezzo, ripulsa]

- id: it.wide.esteem
  verdict: review
  poles:
    - [apprezzare, stimare, rispettoso, deferente, ossequioso, riverente, adorare, venerazione, glorificazione,
       apoteosi, panegirico, acclamazione, ovazione, applauso, osanna, incensamento, lodare, lode, elogiare, elogio,
       encomiare, esaltare, celebrare, decantare, osannare, magnificare, glorificare, applaudire, acclamare, plauso,
       complimento, incensare, inneggiare, elogiativo, lusinghiero, encomiastico, esaltazione, omaggiare, apologetico,
       celebrativo, lusingare, ammirare, ammirazione, stima, apprezzamento, rispettare, rispetto, venerare, onorare,
       riverire, ammirato, venerato, stimato, approvare, approvazione, condividere, appoggiare, caldeggiare, avallare,
       sostegno, appoggio, assenso, benestare, ossequio, omaggio, riverenza, deferenza, riguardo, nobilitare, elevare,
       valorizzare, gratificare, onore, gloria, decoro, dignità, lustro, prestigio, sublimare, innalzare, premiare,
       premio, ricompensare, ricompensa, gratifica, encomio, premiazione, onorificenza, riconoscimento, riabilitare,
       riscattare, redimere]
    - [ammonire, rampognare, sbeffeggiare, beffare, canzonare, irridere, motteggiare, svillaneggiare, beffardo,
       derisorio, irridente, sarcastico, sardonico, schernitore, irriverente, esecrazione, esecrare, vilipendio,
       diffamazione, calunnia, contumelia, improperio, ingiuria, rimbrotto, rampogna, reprimenda, biasimevole, ludibrio,
       criticare, critica, biasimare, biasimo, rimproverare, rimprovero, denigrare, deplorare, stigmatizzare,
       condannare, censurare, screditare, diffamare, fischiare, deprecare, insultare, insulto, redarguire, denigratorio,
       denigrazione, vituperare, vituperio, riprovare, riprovazione, stroncare, stroncatura, schernire, deridere,
       dileggiare, ingiuriare, oltraggiare, offendere, calunniare, rimbrottare, sgridare, invettiva, inveire,
       spregiativo, dispregiativo, disprezzare, disprezzo, spregio, sdegnare, disdegnare, disdegno, dispregio, snobbare,
       disistima, vilipendere, disprezzato, vilipeso, sprezzo, disapprovare, disapprovazione, contestare, osteggiare,
       avversare, opposizione, contrastare, boicottare, contestazione, obiezione, boicottaggio, oltraggio, affronto,
       offesa, scherno, dileggio, umiliare, mortificare, avvilire, svilire, degradare, sminuire, umiliante, disonore,
       infamia, ignominia, onta, disonorare, vergogna, discredito, obbrobrio, disdoro, involgarire, abbrutire, punire,
       punizione, castigare, castigo, sanzionare, sanzione, multare, multa, penalizzare, pena, penalità, ammenda,
       sanzionatorio, punitivo, ammonizione, penitenza, infamare, infangare]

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
       dimostrazione, convalida, riconfermare, rinnovare, rinnovo, validare, omologare, suggellare, favorevole, favore,
       pro, concorde, consenziente, propenso, incline, d'accordo, permettere, permesso, consentire, consentito,
       autorizzare, autorizzazione, tollerare, lecito, licenza, liberalizzare, legalizzare, permissivo, abilitare,
       tollerabile, sdoganare, legittimare, permissione, legalizzazione, liberalizzazione, abilitazione, concessione]
    - [abiurare, abiura, rinnegamento, apostasia, disconoscere, sconfessione, ricusa, disdegnare, rifiutare, rifiuto,
       respingere, respinto, rigettare, rigetto, negare, diniego, bocciare, bocciatura, ricusare, declinare, scartare,
       ripudiare, disapprovare, denegare, respingimento, ricusazione, ripulsa, ripudio, irricevibile, inammissibile,
       inaccettabile, sdegnare, rinnegare, reietto, reiezione, declinazione, disapprovazione, contestare, osteggiare,
       avversare, opposizione, contrastare, boicottare, contestazione, obiezione, boicottaggio, riprovazione, negazione,
       smentire, smentita, confutare, confutazione, contraddire, sfatare, ritrattare, sconfessare, invalidare,
       ritrattazione, annullare, annullamento, revocare, revoca, disdire, disdetto, disdetta, cancellare, cancellazione,
       rescindere, rescissione, recedere, recesso, vanificare, inficiare, contrario, contro, sfavorevole, avverso,
       ostile, dissenziente, restio, riluttante, refrattario, recalcitrante, ritroso, sfavore, contrarietà, vietare,
       divieto, proibire, proibizione, proibito, interdire, interdetto, interdizione, impedire, precludere, precluso,
       preclusione, inibire, bandire, veto, proscrivere, tabù, proibitivo, censurare, ostativo, proscrizione,
       inibizione, censura, restrizione]

- id: it.wide.harmony
  verdict: review
  poles:
    - [coeso, compatto, unito, solidale, concorde, affiatato, armonioso, conciliazione, intendersi, pace, pacificazione,
       tregua, armistizio, concordia, pacifico, pacifista, pacifismo, pacificatore, accordo, concordare, intesa,
       consenso, armonia, convenire, sintonia, unanime, unanimità, concordanza, assentire, annuire, pattuire,
       consonanza, affiatamento, consentire, consensuale, concordato, sinergia, amico, amicizia, alleato, amichevole,
       alleanza, sodale, compagno, fraterno, riconciliare, riconciliazione, rappacificare, conciliare, coesione,
       solidarietà, collaborare, collaborazione, cooperare, cooperazione]
    - [diviso, lacerato, dilaniato, discorde, litigioso, conflittuale, alterco, rissa, baruffa, tenzone, diatriba,
       querelle, faida, inimicizia, dissapore, guerra, conflitto, ostilità, battaglia, bellico, belligeranza, scontro,
       combattimento, guerresco, bellicoso, guerrafondaio, belligerante, contesa, lotta, guerriglia, guerreggiare,
       disaccordo, discordia, dissentire, dissenso, contrasto, dissidio, divergenza, discordare, discrepanza, diverbio,
       discordanza, disputa, lite, controversia, attrito, screzio, dissenziente, discordante, contrastante, antagonismo,
       obiettare, conflittualità, polemica, contrapposizione, dissonanza, nemico, avversario, ostile, rivale,
       antagonista, rivalità, avverso, contendente, litigare, litigio, bisticciare, divisione, disgregazione, competere,
       competizione, rivaleggiare, concorrenza, gareggiare]

- id: it.wide.daring
  verdict: review
  poles:
    - [decidere, osare, coraggio, audace, ardimentoso, spericolato, risolutezza, intraprendenza, coraggioso, audacia,
       ardito, valoroso, intrepido, impavido, prode, temerario, eroico, ardimento, spavaldo, baldanzoso, ardire,
       eroismo, valore, prodezza, baldanza, animoso, temerarietà, indomito, deciso, risoluto, determinato,
       determinazione, fermezza, convinto, volitivo, categorico, perentorio, irremovibile, sicuro, estroverso,
       espansivo, sfacciato, sfrontato, spigliato, disinvolto, esuberante, disinvoltura, impudente, sfacciataggine,
       sfrontatezza, spudoratezza, spavalderia, esibizionista]
    - [sgomento, tergiversare, esitare, tentennare, titubare, paventare, cauto, timoroso, pavido, impaurito, tremebondo,
       trepido, esitante, spaurito, intimidito, guardingo, vile, viltà, codardo, codardia, vigliacco, vigliaccheria,
       pauroso, pusillanime, imbelle, paura, timore, pusillanimità, pavidità, intimorito, indeciso, titubante, incerto,
       irresoluto, indecisione, esitazione, dubbioso, tentennante, perplesso, titubanza, vacillante, insicuro,
       irresolutezza, tentennamento, perplessità, timido, timidezza, schivo, riservato, introverso, ritroso, vergognoso,
       impacciato, introversione, ritrosia, riserbo, riservatezza, imbarazzato]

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
       infaticabilità, laborioso, operoso, diligente, solerte, alacre, zelante, industrioso, attivo, instancabile,
       infaticabile, operosità, diligenza, zelo, solerzia, indefesso, assiduo, studioso, stakanovista, laboriosità,
       attività, dinamico, intraprendente, operativo, veloce, rapido, celere, svelto, lesto, spedito, velocità,
       rapidità, celerità, fulmineo, sollecito, repentino, frettoloso, scattante, sveltezza, prontezza, precipitoso,
       galoppante, vertiginoso, sbrigativo, fretta, interesse, entusiasmo, entusiasta, passione, appassionato, fervore,
       ardore, curiosità, trasporto, fervido, fervente, partecipe, entusiastico, slancio, ardente, infervorato]
    - [restio, tardo, fiacco, torpido, ritrosia, riluttanza, ignavo, neghittosità, pigrizia, svogliataggine, oziosità,
       lassismo, pigro, ozioso, indolente, svogliato, negligente, inoperoso, accidioso, indolenza, negligenza,
       sfaticato, neghittoso, accidia, ignavia, scansafatiche, fannullone, infingardo, poltrone, sfaccendato,
       svogliatezza, passivo, inattivo, inerte, passività, inattività, inerzia, apatico, abulico, lento, lentezza,
       adagio, flemmatico, flemma, disinteresse, indifferenza, indifferente, apatia, noncuranza, distacco, freddezza,
       noncurante, incurante, tiepido, freddo, distaccato, abulia]

- id: it.wide.care
  verdict: review
  poles:
    - [ordinato, metodico, sistematico, diligente, preciso, puntiglioso, scrupolosità, accurato, meticoloso, scrupoloso,
       attento, minuzioso, coscienzioso, accuratezza, curato, meticolosità, scrupolo, pignoleria, minuziosità,
       certosino, attenzione, concentrato, vigile, concentrazione, prudente, prudenza, cauto, cautela, accorto,
       accortezza, circospetto, guardingo, oculato, avveduto, previdente, assennato, ponderato, cautelativo,
       prudenziale, precauzione, circospezione, lungimirante, ponderatezza, ordine, ordinare, riordinare, organizzato,
       organizzare, sistemare, organizzazione, rassettare, riordino, assetto, disporre, classificare, sistemazione,
       riorganizzare, riorganizzazione, inquadrato, azzimato, agghindato, lindo, impeccabile, elegante, esatto,
       puntuale, precisione, esattezza, rigoroso, dettagliato, circostanziato, particolareggiato, definito, determinato,
       nitido, fedele]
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
       approssimato, imprecisato, vaghezza]

- id: it.wide.wits
  verdict: review
  poles:
    - [profondo, arguto, sottile, lungimirante, accorto, avveduto, sensato, serio, ragionevole, lucido, intelligente,
       intelligenza, perspicace, sagace, geniale, ingegnoso, brillante, sveglio, acume, genialità, perspicacia, sagacia,
       ingegno, astuto, furbo, scaltro, astuzia, smaliziato, furbizia, malizioso, malizia, scaltrezza, machiavellico,
       volpino, responsabile, assennato, giudizioso, maturo, saggio, savio, saggezza, senno, maturità, giudizio,
       buonsenso, assennatezza, sapienza, pronto, vivace, logico, razionale, coerente, razionalità, fondato, motivato,
       giustificato, ragionevolezza, logica, coerenza, sensatezza, fondatezza]
    - [tonto, fatuo, vacuo, balordo, ottenebrato, banale, insulso, strampalato, stolido, insipiente, melenso,
       scervellato, grullo, sprovveduto, sventato, stupido, stupidità, ottuso, sciocco, stolto, scemo, ottusità, idiota,
       idiozia, demenziale, ingenuo, ingenuità, candido, credulone, candore, sempliciotto, semplicione, irresponsabile,
       dissennato, sconsiderato, immaturo, insensato, irragionevole, stoltezza, scriteriato, folle, immaturità, follia,
       scapestrato, insensatezza, dissennatezza, insipienza, lento, torpido, illogico, irrazionale, assurdo, incoerente,
       irrazionalità, assurdità, infondato, immotivato, ingiustificato, contraddittorio, paradossale, sconclusionato,
       delirante, incongruente, incongruenza, sconnesso, farneticante, gratuito, arbitrario, pretestuoso, illogicità,
       infondatezza, contraddizione, irragionevolezza]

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

- id: it.wide.clarity
  verdict: review
  poles:
    - [definito, chiarire, netto, ordinato, schiarire, distinto, lineare, palmare, chiaro, evidente, palese, manifesto,
       ovvio, lampante, esplicito, comprensibile, inequivocabile, chiarezza, intelligibile, limpido, perspicuo, univoco,
       nitido, lapalissiano, eclatante, patente, flagrante, cristallino, trasparente, leggibile, evidenza, esplicativo,
       chiarificatore, illuminante, percepibile, percettibile, appariscente, vistoso, tangibile, espresso, dichiarato,
       noto, conosciuto, sicuro, certezza, indubbio, indiscutibile, incontestabile, innegabile, inconfutabile, assodato,
       accertato, indubitabile, incontrovertibile, inoppugnabile, sicurezza, acclarato, comprovato, appurato, garantito,
       irrefutabile, indiscusso, provato, esatto, preciso, accurato, puntuale, precisione, esattezza, rigoroso,
       dettagliato, minuzioso, circostanziato, particolareggiato, meticoloso, determinato, fedele, diretto, franco,
       schietto]
    - [torbido, velato, fosco, sfumato, larvato, amorfo, informe, farraginoso, adombrare, capzioso, involuto, contorto,
       tortuoso, criptare, inestricabile, aggrovigliato, labirintico, caliginoso, nebbioso, indefinibile, larvale,
       oscuro, confuso, ambiguo, incomprensibile, enigmatico, criptico, ermetico, astruso, nebuloso, sibillino,
       equivoco, ambiguità, misterioso, arcano, fumoso, indecifrabile, oscurità, inintelligibile, indistinto,
       imperscrutabile, insondabile, inesplicabile, inspiegabile, illeggibile, esoterico, cervellotico, nebulosità,
       sfuggente, ermetismo, astrusità, invisibile, nascosto, impercettibile, occulto, latente, recondito, celato,
       segreto, inosservato, invisibilità, sotterraneo, mimetizzato, implicito, tacito, sottinteso, ignoto, incerto,
       dubbio, incertezza, dubbioso, discutibile, opinabile, controverso, presunto, ipotetico, insicuro, aleatorio,
       contestabile, presumibile, supposto, congetturale, dubitabile, contestato, sedicente, approssimativo, impreciso,
       inesatto, circa, pressappoco, all'incirca, imprecisione, generico, grossomodo, indeterminato, indefinito,
       approssimazione, orientativo, indicativo, approssimato, imprecisato, vaghezza, evasivo, elusivo, reticente]

- id: it.wide.telling
  verdict: review
  poles:
    - [divulgare, proclamare, annunciare, propalare, spifferare, spiattellare, confessare, dichiarare, esporre,
       pubblicare, rivelare, rivelazione, svelare, mostrare, palesare, manifestare, esibire, ostentare, smascherare,
       esternare, disvelare, sfoggiare, confidare, esplicitare, denunciare, sbandierare, additare, esibizione,
       ostentazione, snudare, trapelare, svelamento, divulgazione, manifestazione, esternazione, smascheramento,
       parlare, dire, detto, proferire, esprimere, pronunciare, apparire, apparso, apparizione, comparire, comparso,
       comparsa, spuntare, riapparire, ricomparire, ricomparsa, riapparizione, emersione, chiarire, chiarimento,
       spiegare, delucidare, semplificare, semplificazione, districare, sbrogliare, chiarificazione, delucidazione,
       spiegazione, precisare]
    - [sottacere, adombrare, ammantare, reticenza, omertà, segretezza, sottintendere, acquattare, rintanare, appiattare,
       imboscare, nascondere, nascosto, celare, occultare, occultamento, coprire, coperto, dissimulare, mascherare,
       velare, camuffare, tacere, insabbiare, dissimulazione, secretare, rimpiattare, ricoprire, mimetizzare, eclissare,
       oscurare, nascondimento, mascheramento, camuffamento, insabbiamento, copertura, zittire, ammutolire, sparire,
       sparizione, scomparire, scomparso, scomparsa, svanire, dissolvenza, confondere, complicare, complicazione,
       ingarbugliare, offuscare, intricare, imbrogliare, confusione, mistificare, intorbidare]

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
       irrealtà, chimera, miraggio, surreale, sbagliato, errato, erroneo, scorretto, inesatto, errore, sbaglio, torto,
       sbagliare, erroneità, inesattezza, sproposito, svarione, fuorviante, ingannatore, mistificatorio, artificiale,
       artificioso, sintetico, innaturale, affettato, forzato, artificio, artificiosità, manierato, lezioso, studiato,
       affettazione, costruito]

- id: it.wide.substance
  verdict: review
  poles:
    - [pratico, reale, realtà, concreto, effettivo, tangibile, esistente, realistico, materiale, concretezza, fattuale,
       oggettivo, palpabile, corporeo, toccabile, pratica, prassi, empirico]
    - [irreale, immaginario, illusorio, astratto, fittizio, utopico, chimerico, inesistente, virtuale, illusione,
       finzione, fantasia, onirico, apparente, utopia, immateriale, astrazione, fantomatico, fiabesco, immaginato,
       utopistico, fantasioso, irrealtà, chimera, miraggio, surreale, intangibile, impalpabile, incorporeo, etereo,
       inafferrabile, teoria, teorico, speculativo]

- id: it.wide.ease
  verdict: review
  poles:
    - [leggero, riposante, comodo, pratico, scorrevole, facile, agevole, elementare, facilità, semplicità, lineare,
       banale, intuitivo, facilitato, accessibile, basilare, raggiungibile, praticabile, agibile, percorribile,
       transitabile, aiutare, aiuto, favorire, agevolare, facilitare, assistere, promuovere, assecondare, soccorrere,
       coadiuvare, supportare, propiziare, agevolazione, ausilio, favoreggiare, incentivare, spalleggiare, appoggiare,
       sovvenire, giovare, contribuire, supporto, sostegno, soccorso, facilitazione, favoreggiamento, assistenza,
       collaborazione, agio, comodità, confortevole, comfort, chiarire, chiarimento, spiegare, delucidare, semplificare,
       semplificazione, districare, sbrogliare, chiarificazione, delucidazione, spiegazione, precisare, esplicitare]
    - [estenuante, spossante, gravoso, oneroso, massacrante, sfibrante, farraginoso, impervio, proibitivo, titanico,
       travagliato, tribolato, laborioso, defatigante, difficile, complesso, complicato, arduo, difficoltoso, ostico,
       intricato, difficoltà, complessità, faticoso, impegnativo, macchinoso, astruso, improbo, contorto, malagevole,
       problematico, spinoso, disagevole, arzigogolato, ingarbugliato, articolato, sofisticato, elaborato,
       inaccessibile, irraggiungibile, impraticabile, inagibile, impenetrabile, inarrivabile, ostacolare, ostacolo,
       impedire, intralciare, intralcio, impedimento, contrastare, osteggiare, boicottare, sabotare, frenare, bloccare,
       inibire, ostruire, impacciare, inceppare, precludere, avversare, intoppo, impaccio, ostruzionismo, danneggiare,
       nuocere, pregiudicare, sabotaggio, boicottaggio, inibizione, disagio, scomodo, scomodità, confondere, complicare,
       complicazione, ingarbugliare, offuscare, intricare, imbrogliare, confusione, mistificare, intorbidare]

- id: it.wide.benefit
  verdict: review
  poles:
    - [sano, pulito, igienico, giusto, adatto, opportuno, consono, idoneo, lieto, felice, utile, utilità, proficuo,
       vantaggioso, fruttuoso, costruttivo, giovevole, efficacia, produttivo, utilizzabile, fruibile, funzionale,
       provvidenziale, fecondo, prezioso, servire, benefico, salutare, salubre, curativo, terapeutico, giovare,
       giovamento, beneficio, salvifico, balsamico, corroborante, ricostituente, redditizio, remunerativo, lucroso,
       lucrativo, profittevole, conveniente, vantaggio, pro, privilegio, avvantaggiare, favorire, privilegiare,
       agevolare, benigno, innocuo, inoffensivo, innocuità, atossico, fortunato, fortuna, fausto, propizio, favorevole,
       benaugurante, positivo, positività]
    - [inane, malsano, sbagliato, inadatto, rovinoso, disastroso, calamitoso, pernicioso, infelice, svantaggioso,
       inopportuno, inutile, inutilità, vano, inefficace, infruttuoso, superfluo, invano, sterile, inservibile,
       inefficacia, futile, inconcludente, vanità, inutilizzabile, ozioso, infecondo, improduttivo, nocivo, dannoso,
       insalubre, deleterio, nuocere, nocumento, danno, lesivo, danneggiare, ledere, patogeno, pregiudizievole, tossico,
       corrosivo, malefico, antieconomico, fallimentare, controproducente, svantaggio, inconveniente, discapito,
       scapito, detrimento, svantaggiare, sfavorire, penalizzare, handicap, maligno, pericoloso, velenoso, letale,
       mortale, micidiale, cancerogeno, canceroso, venefico, nocività, tossicità, esiziale, fatale, mortifero, ferale,
       funesto, virulento, sfortunato, sfortuna, sventura, sventurato, disgrazia, infausto, nefasto, purtroppo,
       malasorte, iella, sciagura, sciagurato, malaugurato, avverso, disgraziato, avversità, iattura, scalogna,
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

- id: it.wide.wealth
  verdict: review
  poles:
    - [pingue, lauto, comodo, benessere, dovizioso, agiato, sontuoso, principesco, abbondante, copioso, prospero, ricco,
       ricchezza, benestante, abbiente, facoltoso, danaroso, opulento, opulenza, agiatezza, prosperità, arricchire,
       arricchimento, milionario, lusso, dovizia, nababbo, arricchito, miliardario, possidente, lussuoso, sfarzoso,
       fastoso, sfarzo, fasto, pomposo, magnificenza, ornato, sontuosità, regale, magnifico, barocco, ridondante,
       abbondanza, abbondare, profusione, copia, eccesso, sovrabbondanza, esubero, pletora, moltitudine, miriade,
       caterva, sovrabbondare, pullulare, traboccare, rigoglio, esuberanza, ridondanza, florido, fiorente, felice,
       fortunato, lieto, rigoglioso, lussureggiante, fiorire, prosperare, sbocciare, fioritura, verdeggiante,
       floridezza]
    - [disagio, stentato, cencioso, lacero, disadorno, spoglio, miserando, derelitto, tapino, povero, povertà,
       indigente, indigenza, misero, miseria, bisognoso, nullatenente, squattrinato, impoverire, impoverimento,
       disagiato, spiantato, ristrettezza, inopia, miserabile, mendico, pauperismo, stento, miserevole, immiserire,
       depauperare, pezzente, accattone, mendicante, diseredato, modesto, umile, spartano, austero, squallido, frugale,
       sobrietà, semplicità, dimesso, scarno, squallore, scarsità, scarseggiare, penuria, carenza, mancanza, mancare,
       scarsezza, insufficienza, carestia, esiguità, pochezza, difetto, deficienza, lacuna, privazione, rarità, gramo,
       magro, depresso, meschino, decadente, appassito, avvizzito, sfiorito, appassire, avvizzire, sfiorire, languire,
       decadere, deperire, secco, languente, deperimento, inaridito]

- id: it.wide.adornment
  verdict: review
  poles:
    - [enfasi, enfatico, elaborato, pompa, orpello, lussuoso, sontuoso, sfarzoso, fastoso, opulento, sfarzo, fasto,
       pomposo, magnificenza, ornato, sontuosità, lusso, principesco, regale, ricco, magnifico, barocco, ridondante,
       raffinato, elegante, sofisticato, signorile, distinto, raffinatezza, eleganza, squisito, aulico, finezza,
       ricercatezza, forbito, sopraffino, signorilità, aristocratico, chic, colto, fiorito, artificioso, ampolloso,
       vistoso, appariscente, sgargiante, chiassoso, plateale]
    - [semplice, semplicità, nudo, modesto, umile, spoglio, disadorno, spartano, povero, austero, misero, squallido,
       frugale, sobrietà, dimesso, scarno, squallore, rozzo, grossolano, grezzo, triviale, dozzinale, rozzezza,
       inelegante, volgarità, plebeo, rude, rustico, zotico, sguaiato, grossolanità, scurrile, becero, sciatto, anonimo]

- id: it.wide.progress
  verdict: review
  poles:
    - [avanzato, avanzare, espansione, moderno, avanzamento, ascendere, prosperare, affermarsi, decollare, rifiorire,
       crescita, ripresa, boom, sviluppo, prosperità, fioritura, ascesa, rinascita, rilancio, apogeo, splendore,
       migliorare, miglioramento, migliore, meglio, miglioria, progredire, progresso, perfezionare, perfezionamento,
       ottimizzare, migliorativo, affinare, migliorabile, risollevare, riqualificare, riqualificazione, ottimizzazione,
       affinamento, evolvere, evoluzione, evoluto, sviluppato, progredito, civilizzato, civile, successo, riuscire,
       riuscita, affermazione, riuscito, vincente, trionfo, aumentare, aumento, crescere, accrescere, accrescimento,
       incrementare, incremento, salire, alzare, innalzare, innalzamento, elevare, lievitare, moltiplicare, maggiorare,
       crescente, rialzo, impennata, potenziare, raddoppiare, amplificare, intensificare, accentuare, proliferare,
       incrementale, rimpinguare, gonfiare, dilatare, espandere, ampliare, estendere, massimizzare, accentuazione,
       proliferazione, moltiplicazione, intensificazione, amplificazione, elevazione, escalation, lievitazione,
       potenziamento, esponenziale, florido, fiorente, rigoglioso, prospero, lussureggiante, fiorire, sbocciare,
       rigoglio, verdeggiante, floridezza]
    - [stasi, rudimentale, stallo, ristagno, paralisi, impasse, regressivo, declinare, tramontare, languire, decadente,
       regredire, involvere, arenarsi, naufragare, tracollare, recessione, crisi, stagnazione, declino, depressione,
       contrazione, decadenza, tracollo, decrescita, decadimento, crollo, tramonto, rovina, decadere, sfacelo,
       peggiorare, peggioramento, peggiore, peggio, aggravare, aggravamento, regresso, deteriorare, deterioramento,
       degenerare, degradare, peggiorativo, involuzione, degenerazione, degradazione, regressione, scadimento, scadere,
       imbarbarimento, degrado, arretrato, sottosviluppato, primitivo, arretratezza, sottosviluppo, retrogrado,
       incivile, fallire, fallimento, insuccesso, fiasco, fallimentare, flop, fallito, naufragio, scacco, smacco,
       diminuire, diminuzione, calare, calo, ridurre, ridotto, riduzione, decrescere, decremento, scendere, sceso,
       abbassare, abbassamento, scemare, decurtare, decrescente, calante, flessione, ribasso, ridimensionare, dimezzare,
       assottigliare, contrarre, restringere, affievolire, minimizzare, erodere, falcidiare, diradare, limitare,
       ridimensionamento, decurtazione, affievolimento, assottigliamento, dimezzamento, contenimento, appassito,
       avvizzito, sfiorito, appassire, avvizzire, sfiorire, deperire, secco, languente, deperimento, inaridito, spoglio]

- id: it.wide.making
  verdict: review
  poles:
    - [creare, generare, unire, ricomporre, mantenere, conservare, preservare, restaurare, instaurare, diffondere,
       costruire, costruzione, edificare, erigere, eretto, fabbricare, creazione, fondare, innalzare, ricostruire,
       realizzare, edificazione, allestire, istituire, costituire, creatore, costruttore, formare, plasmare, forgiare,
       concepire, produrre, ricostruzione, fabbricazione, fondazione, erezione, realizzazione, costruttivo, riparare,
       riparazione, aggiustare, restauro, accomodare, risanare, ripristinare, rammendare, ricucire, rattoppare,
       rimediare, riassestare, ristrutturare, sanare, aggiustamento, risanamento, ristrutturazione, rifacimento,
       abbellire, ornare, adornare, decorare, impreziosire, ingentilire, migliorare, miglioramento, migliore, meglio,
       miglioria, progredire, progresso, perfezionare, perfezionamento, ottimizzare, migliorativo, affinare,
       migliorabile, risollevare, riqualificare, riqualificazione, ottimizzazione, affinamento, salvare, salvezza,
       salvataggio, soccorrere, risparmiare, proteggere, protetto, protezione, difendere, difeso, tutelare, tutela,
       salvaguardare, salvaguardia, custodire, protettivo, preservazione, custodia, difensivo, schermare]
    - [dissipare, minare, funestare, falcidiare, dilaniare, sovvertire, debellare, estirpare, sradicare, scardinare,
       sconquassare, straziare, sbranare, devastazione, sterminare, annullare, cancellare, sopprimere, distruggere,
       distrutto, distruzione, demolire, demolizione, abbattere, abbattimento, smantellare, devastare, annientare,
       diroccare, atterrare, disfare, distruttore, disintegrare, annichilire, polverizzare, sgretolare, sfasciare,
       rovinare, spianare, annientamento, smantellamento, dissolvere, dissoluzione, disintegrazione, distruttivo,
       annichilimento, sgretolamento, devastante, rompere, rotto, rottura, guastare, danneggiare, spaccare, spezzare,
       frantumare, infrangere, danneggiamento, lacerare, strappare, squarciare, fracassare, sbriciolare, scassare,
       deteriorare, sciupare, logorare, intaccare, frantumazione, lacerazione, rottame, sfascio, imbruttire, deturpare,
       sfigurare, sfregiare, deformare, peggiorare, peggioramento, peggiore, peggio, aggravare, aggravamento, regredire,
       regresso, deterioramento, degenerare, degradare, peggiorativo, involuzione, degenerazione, degradazione,
       regressione, scadimento, scadere, imbarbarimento, degrado, uccidere, ucciso, ammazzare, assassinare, trucidare,
       minacciare, attaccare, aggredire, assalire, esporre, insidiare, pregiudicare, aggressione, attentare, lesione]

- id: it.wide.support
  verdict: review
  poles:
    - [sorreggere, patrocinare, propugnare, perorare, difendere, sostenere, favorire, promuovere, sponsorizzare,
       incentivare, anteporre, privilegiare, preferire, ricordare, aiutare, aiuto, agevolare, facilitare, assistere,
       assecondare, soccorrere, coadiuvare, supportare, propiziare, agevolazione, ausilio, favoreggiare, spalleggiare,
       appoggiare, sovvenire, giovare, contribuire, supporto, sostegno, soccorso, facilitazione, favoreggiamento,
       assistenza, collaborazione, incoraggiare, incoraggiamento, spronare, incitare, esortare, incentivo, motivare,
       invogliare, animare, incoraggiante, stimolo, sprone, esortazione, incitamento, stimolazione, motivazione,
       incentivazione, proteggere, protetto, protezione, difeso, tutelare, tutela, salvaguardare, salvaguardia,
       preservare, custodire, riparare, protettivo, preservazione, custodia, difensivo, schermare, approvare,
       approvazione, condividere, caldeggiare, avallare, appoggio, assenso, plauso, benestare, consigliare,
       consigliabile, raccomandare, raccomandabile, suggerire, indicato, accudire, curare]
    - [vessare, arginare, tormentare, perseguitare, angariare, bersagliare, combattere, avversare, trascurare,
       tralasciare, ignorare, negligere, ostacolare, ostacolo, impedire, intralciare, intralcio, impedimento,
       contrastare, osteggiare, boicottare, sabotare, frenare, bloccare, inibire, ostruire, impacciare, inceppare,
       precludere, intoppo, impaccio, ostruzionismo, danneggiare, nuocere, pregiudicare, sabotaggio, boicottaggio,
       inibizione, scoraggiare, scoraggiamento, dissuadere, demoralizzare, disincentivare, demotivare, deterrente,
       scoraggiante, disincentivo, dissuasione, demoralizzazione, deterrenza, dissuasivo, minacciare, attaccare,
       aggredire, assalire, esporre, insidiare, aggressione, attentare, lesione, danneggiamento, disapprovare,
       disapprovazione, contestare, opposizione, contestazione, obiezione, riprovazione, sconsigliare, sconsigliabile,
       controindicato, diffidare, abbandonare, abbandono, maltrattare]

- id: it.wide.opening
  verdict: review
  poles:
    - [libero, sgombro, accessibile, aprire, aperto, apertura, spalancare, schiudere, schiuso, dischiudere, riaprire,
       riapertura, stappare, dischiuso, sbloccare, dissigillare, spalancato, apribile, permettere, permesso, consentire,
       consentito, autorizzare, autorizzazione, concedere, concesso, ammesso, tollerare, lecito, ammissibile, benestare,
       licenza, acconsentire, liberalizzare, legalizzare, permissivo, avallare, accordare, abilitare, tollerabile,
       sdoganare, legittimare, permissione, legalizzazione, liberalizzazione, abilitazione, concessione, sblocco,
       sturare, sgombrare, disostruzione]
    - [precluso, inaccessibile, serrato, chiuso, chiusura, serrare, sbarrare, sigillare, richiudere, tappare, sprangare,
       sprangato, barricare, occludere, rinserrare, murare, ermetico, sigillatura, sbarramento, vietare, divieto,
       proibire, proibizione, proibito, interdire, interdetto, interdizione, impedire, precludere, preclusione, inibire,
       bandire, veto, proscrivere, inammissibile, tabù, proibitivo, censurare, ostativo, proscrizione, inibizione,
       censura, restrizione, bloccare, blocco, ostruire, otturare, intasare, ostruzione, occlusione, intasamento,
       congestione]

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
       esoso, cupido, ingordo, rapace]

- id: it.wide.keeping
  verdict: review
  poles:
    - [mantenere, conservare, preservare, serbare, custodire, conservazione, mantenimento, trattenere, salvaguardare,
       perpetuare, tramandare, risparmiare, risparmio, economizzare, accantonare, tesaurizzare, lesinare, parsimonia,
       raccogliere, raccolto, radunare, riunire, accumulare, ammassare, concentrare, adunare, ammucchiare, assembrare,
       raggruppare, concentrazione, accumulo, assembramento, raduno, ammasso, convogliare, racimolare, raggranellare,
       accatastare, collezionare, raggruppamento, accumulazione, agglomerato, accentramento]
    - [buttare, gettare, eliminare, abbandonare, scartare, distruggere, perdere, sopprimere, cestinare, smaltire,
       dismettere, eliminazione, spendere, speso, sprecare, spreco, sperperare, sperpero, dissipare, dilapidare,
       scialacquare, scialare, scialo, dispendio, sciupare, profondere, dissipazione, disperdere, disperso, spargere,
       sparso, sparpagliare, disseminare, dispersione, spandere, cospargere, sparpagliamento, distribuire, diradare,
       sperdere, spargimento, disseminazione, esaurire, consumare]

- id: it.wide.union
  verdict: review
  poles:
    - [adiacente, attiguo, contiguo, unito, coeso, attaccato, congiunto, unire, unione, congiungere, collegare,
       collegamento, connettere, connesso, unificare, unificazione, riunire, fondere, accorpare, associare, aggregare,
       saldare, accoppiare, abbinare, coesione, amalgamare, congiunzione, coniugare, combinare, accostare, allacciare,
       annettere, ricongiungere, raccordare, legame, connessione, collegato, aggregazione, fusione, coalizzare,
       confederare, mescolare, mischiare, accoppiamento, abbinamento, accorpamento, associazione, saldatura,
       ricongiungimento, unificato, insieme, assieme, riunificazione, unità, raccogliere, raccolto, radunare,
       accumulare, ammassare, concentrare, adunare, ammucchiare, assembrare, raggruppare, concentrazione, accumulo,
       assembramento, raduno, ammasso, convogliare, racimolare, raggranellare, accatastare, collezionare,
       raggruppamento, accumulazione, agglomerato, accentramento, miscelare]
    - [separato, diviso, dilaniare, disgiunto, staccato, spezzare, lacerare, separare, separazione, dividere, divisione,
       staccare, distaccare, scindere, scisso, scissione, disgiungere, scollegare, disconnettere, dissociare,
       disgregare, frammentare, smembrare, spezzettare, disunire, frazionare, distacco, disgregazione, frammentazione,
       smembramento, spartire, suddividere, ripartire, isolare, recidere, tagliare, spaccare, spaccatura, frattura,
       scisma, secessione, sezionare, suddivisione, partizione, spartizione, frazionamento, dissociazione, disgiunzione,
       scollegamento, disconnessione, disunione, disperdere, disperso, spargere, sparso, sparpagliare, disseminare,
       dispersione, dissipare, spandere, cospargere, sparpagliamento, distribuire, diradare, sperdere, spargimento,
       disseminazione, distinguere, smistare]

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
       realizzazione, costruttivo, arrivare, arrivo, giungere, giunto, pervenire, sopraggiungere, approdare,
       raggiungere, approdo, venuta]
    - [dileguarsi, dissipare, finire, terminare, termine, conclusione, cessare, cessazione, finale, conclusivo, epilogo,
       smettere, smesso, scadere, scadenza, infine, terminale, tramonto, chiusura, compimento, esaurire, estinzione,
       culminare, ultimazione, cessato, spirare, morire, morto, morte, mortalità, decesso, decedere, perire, sparire,
       sparizione, scomparire, scomparso, scomparsa, svanire, dissolvenza, distruggere, distrutto, distruzione,
       demolire, demolizione, abbattere, abbattimento, smantellare, devastare, annientare, diroccare, devastazione,
       atterrare, disfare, distruttore, disintegrare, annichilire, polverizzare, sgretolare, sfasciare, rovinare,
       spianare, annientamento, smantellamento, dissolvere, dissoluzione, disintegrazione, distruttivo, annichilimento,
       sgretolamento, devastante, salpare, dipartita]

- id: it.wide.lasting
  verdict: review
  poles:
    - [secolare, millenario, atavico, inveterato, radicato, perdurare, permanente, definitivo, perenne, perpetuo,
       eterno, duraturo, durevole, stabile, fisso, imperituro, sempiterno, indelebile, immortale, vitalizio, immutabile,
       inestinguibile, incancellabile, intramontabile, eternità, cronico, endemico, perpetuità, durevolezza,
       indissolubile, continuo, costante, ininterrotto, incessante, assiduo, continuativo, continuità, persistente,
       sistematico, indefesso, martellante, inesausto, diuturno, lungo, prolungato, interminabile, lunghezza, annoso,
       allungato, oblungo, chilometrico, saldo, solido, stabilità, equilibrio, stabilizzare, solidità, incrollabile,
       bilanciato, saldezza, consolidato, assestato, stabilizzazione, assestamento, bilanciamento, perseverante, tenace,
       coerente, costanza, coerenza, perseveranza, tenacia, imperterrito]
    - [volatile, fuggente, instabile, passeggero, transitorio, meteorico, temporaneo, provvisorio, momentaneo, effimero,
       fugace, caduco, precario, labile, fuggevole, transeunte, interinale, estemporaneo, occasionale, transitorietà,
       caducità, fugacità, provvisorietà, contingente, episodico, evanescente, temporaneità, precarietà, discontinuo,
       saltuario, intermittente, sporadico, discontinuità, incostante, frammentario, corto, breve, brevità, istantaneo,
       vacillante, traballante, instabilità, squilibrio, malfermo, destabilizzare, pericolante, sbilanciato,
       barcollante, vacillare, traballare, ondeggiante, oscillante, destabilizzazione, fluttuazione, oscillazione,
       sbilanciamento, squilibrato, volubile, incoerente, mutevole, capriccioso, incoerenza, volubilità, incostanza,
       mutevolezza, ondivago, lunatico]

- id: it.wide.novelty
  verdict: review
  poles:
    - [presente, nuovo, moderno, recente, attuale, contemporaneo, odierno, innovativo, aggiornato, inedito, novello,
       modernità, novità, avveniristico, all'avanguardia, fiammante, neonato, futuristico, ultramoderno, evolvere,
       evoluzione, evoluto, sviluppato, progredito, sviluppo, progresso, civilizzato, civile, rivoluzionario,
       sperimentale, innovazione, alternativo, rinnovare, modernizzare, aggiornare, innovare, svecchiare, ammodernare,
       rinnovamento]
    - [remoto, vecchio, antico, arcaico, antiquato, vetusto, obsoleto, datato, superato, ancestrale, atavico, desueto,
       sorpassato, primordiale, antichità, secolare, millenario, anacronistico, avito, primitivo, primigenio,
       preistorico, arcaismo, vetustà, annoso, stantio, inveterato, pristino, d'epoca, decrepito, vetero, ammuffito,
       arcaicità, obsolescenza, involuzione, arretrato, sottosviluppato, arretratezza, regresso, sottosviluppo,
       retrogrado, incivile, tradizionale, tradizione, invecchiare, fossilizzare]

- id: it.wide.speed
  verdict: review
  poles:
    - [fretta, presto, sfrecciare, guizzare, saettare, fulmineo, impetuoso, galoppare, veloce, rapido, celere, svelto,
       lesto, spedito, velocità, rapidità, celerità, sollecito, repentino, frettoloso, scattante, sveltezza, prontezza,
       precipitoso, galoppante, vertiginoso, sbrigativo, accelerare, accelerazione, affrettare, velocizzare, sveltire,
       improvviso, brusco, subitaneo, all'improvviso, d'improvviso, precoce, prematuro, tempestivo, puntuale, anzitempo,
       subito, immediato, istantaneo, all'istante]
    - [indugio, tardare, arrancare, indolente, pigro, tardivo, dilatorio, lento, lentezza, adagio, flemmatico, flemma,
       rallentare, rallentamento, frenare, decelerare, ritardare, indugiare, temporeggiare, graduale, progressivo,
       tardi, ritardatario, intempestivo, dopo, differito]

- id: it.wide.frequency
  verdict: review
  poles:
    - [usato, comune, frequente, sovente, ricorrente, consueto, abituale, frequenza, ripetuto, reiterato, periodico,
       ciclico, normale, solito, ordinario, usuale, tipico, regolare, convenzionale, quotidiano, normalità, canonico,
       diffuso, consuetudinario, abitudinario, standard, banale, consuetudine, routine, ordinarietà, dilagante,
       generalizzato, onnipresente, continuo, costante, ininterrotto, incessante, assiduo, continuativo, continuità,
       persistente, sistematico, perenne, perpetuo, indefesso, martellante, inesausto, diuturno]
    - [desueto, inusitato, obsoleto, raro, infrequente, sporadico, rarità, inconsueto, occasionale, irripetibile,
       insolito, strano, anomalo, anormale, eccezionale, straordinario, inusuale, atipico, bizzarro, stravagante,
       eccentrico, anomalia, peculiare, inaudito, stranezza, stravaganza, bizzarria, strambo, bislacco, abnorme,
       sorprendente, eccezionalità, singolarità, aberrante, atipicità, anormalità, eccentricità, paranormale,
       circoscritto, isolato, introvabile, discontinuo, saltuario, intermittente, episodico, discontinuità, incostante,
       frammentario]

- id: it.wide.light
  verdict: review
  poles:
    - [candido, bianco, limpido, raggiante, luminoso, luce, chiaro, splendente, brillante, lucente, radioso, fulgido,
       illuminato, luminosità, chiarore, sfolgorante, scintillante, splendore, fulgore, bagliore, sfavillante,
       rilucente, splendere, brillare, risplendere, rifulgere, luccicante, smagliante, abbagliante, lucentezza,
       sfolgorare, solare, assolato, illuminazione, luminescente, fosforescente, fluorescente, fiammeggiante, lucore,
       illuminare, rischiarare, schiarire, lumeggiare, trasparente, cristallino, terso, nitido, diafano, trasparenza,
       limpidezza, sereno, soleggiato, bonaccia, acceso, vivido, sgargiante, vivo, variopinto, colorato]
    - [fosco, livido, torbido, nero, caliginoso, nebbioso, brumoso, tenebrore, buio, scuro, oscuro, tenebra, tenebroso,
       oscurità, cupo, ombra, ombroso, tetro, penombra, oscurato, tenebre, crepuscolare, opaco, smorto, fioco,
       oscuramento, ombreggiato, ottenebrato, oscurare, offuscare, scurire, ottenebrare, adombrare, rabbuiare, annerire,
       offuscato, appannato, sfocato, opacità, nebuloso, nuvoloso, coperto, piovoso, maltempo, tempesta, burrasca,
       sbiadito, pallido, scolorito, spento, incolore, stinto, slavato]

- id: it.wide.cleanliness
  verdict: review
  poles:
    - [sano, salubre, igienico, pulito, pulizia, pulire, lavare, lindo, netto, detergere, ripulire, nettare, mondare,
       terso, smacchiare, immacolato, igiene, lavaggio, candido, sciacquare, puro, purezza, incontaminato, schietto,
       purificato, trasparente, limpido, cristallino, nitido, diafano, trasparenza, limpidezza, ordine, ordinato,
       ordinare, riordinare, organizzato, organizzare, sistemare, metodico, sistematico, organizzazione, rassettare,
       riordino, assetto, disporre, classificare, sistemazione, riorganizzare, riorganizzazione, inquadrato]
    - [malsano, fetido, putrido, melmoso, fangoso, limaccioso, lutulento, infetto, sporco, sporcizia, sporcare, sudicio,
       lurido, lercio, sozzo, imbrattare, insudiciare, macchiare, immondo, sudiciume, insozzare, lordare, lordura,
       sozzura, unto, bisunto, macchiato, imbrattato, sordido, polveroso, infangare, impuro, impurità, contaminato,
       inquinato, adulterato, corrotto, spurio, adulterazione, opaco, torbido, offuscato, appannato, sfocato, opacità,
       nebuloso, disordine, disordinato, caos, caotico, confusione, scompiglio, disorganizzato, scompigliare, soqquadro,
       scombussolare, disorganizzazione, baraonda, scomposto, arruffato, sconvolgere, sovvertire, anarchia, marasma,
       guazzabuglio, confusionario, disorganico, sconvolgimento, sottosopra]

- id: it.wide.fullness
  verdict: review
  poles:
    - [occupato, affollato, pieno, colmo, ricolmo, gremito, stipato, zeppo, saturo, traboccante, pienezza, stracolmo,
       straripante, brulicante, carico, pregno, gravido, denso, ripieno, strapieno, pullulante, rigurgitante, intriso,
       affollamento, saturazione, sovraffollato, sovraccarico, con, dotato, munito, provvisto, fornito, corredato,
       equipaggiato, ricco, abbondanza, abbondare, profusione, dovizia, copia, eccesso, sovrabbondanza, esubero,
       ricchezza, pletora, moltitudine, miriade, caterva, opulenza, sovrabbondare, pullulare, traboccare, rigoglio,
       esuberanza, ridondanza, fitto, folto, compatto, concentrato, densità, infittire, addensare, serrato, corposo,
       viscoso, abitato, popolato, popoloso, ripopolare, popolamento, ripopolamento, sovrappopolato]
    - [libero, sgombro, deserto, vuoto, vacante, spopolato, disabitato, vacuo, scarico, spoglio, sguarnito, privo,
       svuotato, vuotezza, vacuità, senza, sprovvisto, sfornito, mancante, carente, scevro, scarsità, scarseggiare,
       penuria, carenza, mancanza, mancare, scarsezza, insufficienza, carestia, esiguità, pochezza, difetto, deficienza,
       lacuna, privazione, ristrettezza, rarità, povertà, rado, rarefatto, diradare, diluito, sparso, rarefare,
       rarefazione, fluido, liquido, acquoso, diradato, spopolare, desolato, spopolamento]

- id: it.wide.lushness
  verdict: review
  poles:
    - [verde, coltivare, florido, fiorente, rigoglioso, prospero, lussureggiante, fiorire, prosperare, sbocciare,
       fioritura, rigoglio, verdeggiante, floridezza, fertile, fecondo, fertilità, fecondità, prolifico, ubertoso,
       ferace, produttivo, fruttifero, bagnato, umido, fradicio, zuppo, madido, intriso, umidità, bagnare, inumidire,
       inzuppare, irrigare, piovoso, annaffiare, inzuppato, rorido, grondante, acquoso, umettare, irrorare, innaffiare,
       irrigazione, irriguo, bagnatura, ridente, ameno, germogliare, spuntare, rinverdire]
    - [brullo, estirpare, decadente, appassito, avvizzito, sfiorito, appassire, avvizzire, sfiorire, languire, decadere,
       deperire, secco, languente, deperimento, inaridito, spoglio, sterile, infecondo, sterilità, infertile,
       infertilità, improduttivo, arido, infruttifero, asciutto, asciugare, seccare, essiccare, aridità, siccità,
       prosciugare, riarso, inaridire, disseccare, siccitoso, secchezza, disidratato, desertico, essiccazione,
       prosciugamento, desertificazione, desolato, squallido, tetro, marcire]

- id: it.wide.depth
  verdict: review
  poles:
    - [profondo, interessante, sostanzioso, ponderoso, meditato, approfondito, profondità, abissale, approfondire,
       serio, serietà, solenne, austero, serioso, compassato, gravità, compunto, severo, importante, rilevante,
       significativo, notevole, considerevole, importanza, rilevanza, ragguardevole, memorabile, epocale, influente,
       cospicuo, fondamentale, cruciale, decisivo, eminente, pregnante, prestigioso, rimarchevole, rilievo, autorevole,
       basilare, determinante, eloquente, espressivo]
    - [fatuo, vacuo, effimero, insulso, banale, inane, superficiale, frivolo, superficialità, epidermico, scherzoso,
       giocoso, futile, leggero, frivolezza, burlesco, ironico, scanzonato, goliardico, ludico, ridanciano, buffo,
       comico, insignificante, irrilevante, trascurabile, irrisorio, ininfluente, irrilevanza, inezia, marginale,
       risibile, inconsistente, secondario, minuzia, bazzecola, quisquilia, piccolezza, insignificanza, marginalità,
       inespressivo, vuoto]

- id: it.wide.height
  verdict: review
  poles:
    - [alzare, sollevare, innalzare, elevare, issare, ergere, rialzare, drizzare, rizzare, sollevamento, innalzamento,
       elevazione, salire, salita, ascendere, asceso, ascesa, ascensione, risalire, montare, scalare, ascendente,
       decollare, svettare, sopra, superiore, soprastante, sovrastante, su, sovrastare, lassù, sovrapporre, sommitale,
       alto, elevato, altezza, eccelso, svettante, sopraelevato, sommo, slanciato, torreggiante, imponente]
    - [abbattere, abbassare, calare, ammainare, chinare, reclinare, deporre, abbassamento, scendere, sceso, discesa,
       discendere, disceso, precipitare, cadere, caduta, smontare, discendente, sprofondare, piombare, crollare,
       cascare, ruzzolare, stramazzare, capitombolare, ricadere, planare, sotto, inferiore, sottostante, giù,
       soggiacere, laggiù, sottoporre, sotterraneo, basso, infimo, bassezza]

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
       ricaricare, sano, salute, guarito, sanità, benessere]
    - [spossato, debole, torpore, languore, astenia, prostrazione, sfinimento, deperimento, consunto, stanco,
       stanchezza, esausto, sfinito, stremato, affaticato, estenuato, stancare, affaticare, spossatezza, spossante,
       fiacco, affranto, prostrato, logorato, stancante, estenuante, faticoso, debolezza, gracile, fragile, esile,
       fiacchezza, impotente, fragilità, debilitato, cagionevole, fievole, infiacchito, indebolito, esangue, languido,
       fiacca, inerme, imbelle, spento, smorto, monotono, piatto, scialbo, apatico, sonnolento, stagnante, esanime,
       torpido, spossare, sfiancare, stremare, sfinire, fiaccare, logorare, malato, malattia, ammalato, infermo,
       infermità, indisposto, malaticcio, patologia, patologico, morbo, malessere, malanno, sofferente, degente,
       febbricitante, acciaccato, malandato, morboso]

- id: it.wide.likeness
  verdict: review
  poles:
    - [uguale, identico, medesimo, simile, analogo, affine, somigliante, equivalente, pari, uguaglianza, somiglianza,
       analogia, affinità, similitudine, parità, similare, identità, assomigliare, somigliare, coincidere, conforme,
       corrispondente, omologo, equipollente, coincidente, assimilabile, paragonabile, comparabile, parimenti,
       equivalere, uguagliare, eguale, combaciare, rassomigliare, equivalenza, parallelismo, omogeneo, coincidenza,
       corrispondenza, uniforme, omogeneità, uniformità, unitario, compatibile, conciliabile, compatibilità, accordo,
       concordare, concordia, intesa, consenso, armonia, concorde, convenire, sintonia, unanime, unanimità, concordanza,
       assentire, annuire, pattuire, consonanza, affiatamento, consentire, consensuale, concordato, sinergia]
    - [diverso, differente, dissimile, distinto, disuguale, opposto, contrario, differenza, diversità, disuguaglianza,
       disparità, difforme, differire, antitetico, inverso, divario, disparato, discordante, divergente, contrapposto,
       contrastante, antitesi, discrepanza, difformità, dissomiglianza, ineguale, diseguale, differenziazione,
       divergenza, eterogeneo, vario, variegato, disomogeneo, multiforme, composito, eterogeneità, varietà,
       diversificato, svariato, misto, incompatibile, inconciliabile, incompatibilità, disaccordo, discordia,
       dissentire, dissenso, discorde, contrasto, dissidio, discordare, conflitto, diverbio, discordanza, disputa, lite,
       dissapore, contesa, controversia, attrito, screzio, dissenziente, antagonismo, obiettare, conflittuale,
       conflittualità, polemica, contrapposizione, dissonanza]

- id: it.wide.completeness
  verdict: review
  poles:
    - [dettagliato, particolareggiato, minuzioso, totale, completo, intero, integrale, pieno, esaustivo, esauriente,
       completezza, totalità, interezza, integro, plenario, appieno, integralità, ultimato, approfondito,
       circostanziato, intatto, inalterato, indenne, sano, integrità, illeso, incorrotto]
    - [abbozzato, mutilato, smozzicato, parziale, incompleto, frammentario, lacunoso, monco, incompiuto, incompletezza,
       mutilo, parzialità, tronco, manchevole, frammentarietà, interrotto, superficiale, sbrigativo, rotto, danneggiato,
       guasto, spezzato, infranto, rovinato, lacero, frantumato, deteriorato, logoro, diroccato, fatiscente, cadente,
       scalcinato, malandato, malconcio, sgretolato, sbrecciato, lacerato, sfasciato, malridotto]
