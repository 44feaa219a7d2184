# Italian contrasts in broad fields: degree and quality. Model-written; awaiting review by native speakers.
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
       ipertrofico, strabordante, debordante, straripante, fluviale, oceanico, torrenziale, prolisso, sovrumano,
       mostruoso, pantagruelico, monumentale, cospicuità, corpulento, ciclopico, ragguardevolezza, incommensurabile,
       ipertrofia, stragrande, grande, grosso, enorme, immenso, colossale, smisurato, vasto, ampio, imponente,
       mastodontico, gigante, titanico, sterminato, grandezza, massiccio, ingente, maestoso, grandioso, macroscopico,
       immensità, enormità, vastità, mole, maestosità, mastodonte, possente, poderoso, ragguardevole, cospicuo, abnorme,
       grandiosità, faraonico, corposo, ingombrante, stratosferico, megalitico, gigantismo, elefantiaco, molto, tanto,
       numeroso, parecchio, abbondante, copioso, innumerevole, molteplice, svariato, considerevole, notevole,
       consistente, nutrito, folto, assai, innumerabile, rilevante, sostanzioso, profuso, innumeri, sovrabbondante,
       dovizioso, fitto, plurimo, moltitudine, alto, elevato, altezza, eccelso, svettante, sopraelevato, sommo, largo,
       spazioso, ampiezza, larghezza, abbondanza, abbondare, profusione, dovizia, copia, eccesso, sovrabbondanza,
       esubero, ricchezza, pletora, miriade, caterva, opulenza, sovrabbondare, pullulare, traboccare, rigoglio,
       esuberanza, ridondanza, solenne, regale, augusto, lungo, prolungato, interminabile, lunghezza, annoso, allungato,
       oblungo, chilometrico]
    - [povero, scarno, sottile, stretto, stentato, ristretto, microscopico, tenue, lieve, scarseggiante, residuale,
       minimale, contenuto, conciso, succinto, lesinare, minuzzolo, briciola, granello, esiguo, infinitesimo,
       minimalista, striminzire, piccolo, minuscolo, piccino, ridotto, minimo, infinitesimale, piccolezza, lillipuziano,
       impercettibile, minuzia, modesto, angusto, miniatura, esiguità, irrisorio, microbico, poco, scarso, sparuto,
       limitato, misero, risicato, magro, raro, insufficiente, infimo, striminzito, pochino, rado, lesinato, basso,
       bassezza, strettezza, circoscritto, angustia, scarsità, scarseggiare, penuria, carenza, mancanza, mancare,
       scarsezza, insufficienza, carestia, pochezza, difetto, deficienza, lacuna, privazione, ristrettezza, rarità,
       povertà, umile, dimesso, insignificante, meschino, corto, breve, brevità, fugace, istantaneo]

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
       turbinoso, sferzante, sovrumano, veemente, impetuosità, irruenza, virulenza, potenziato, sferza, nerbo, tempra,
       inarrestabile, travolgere, forte, forza, robusto, vigoroso, vigore, possente, energico, potente, robustezza,
       resistente, poderoso, nerboruto, aitante, forzuto, muscoloso, prestante, potenza, possanza, gagliardia, vigoria,
       intenso, violento, impetuoso, intensità, dirompente, travolgente, furioso, irruente, prorompente, vivo, marcato,
       spiccato, accentuato, veemenza, virulento, infrangibile, indistruttibile, durevole, inossidabile, potere,
       capacità, efficacia, ferreo, inflessibile, irremovibile, incrollabile, inesorabile, implacabile]
    - [labile, evanescente, larvato, mite, moderato, vacillante, traballante, fiaccato, snervato, svigorito, sfibrato,
       stremato, malfermo, tremolante, tremulo, timido, pallido, smorzato, ovattato, attutito, fievolezza, mollezza,
       languidezza, svigorire, illanguidire, infiacchito, estenuato, cascante, debole, debolezza, fiacco, gracile,
       fragile, esile, fiacchezza, impotente, fragilità, debilitato, cagionevole, fievole, indebolito, esangue,
       languido, languore, fiacca, inerme, imbelle, lieve, tenue, fioco, flebile, blando, leggero, tenuità, attenuato,
       sbiadito, impercettibile, delicato, friabile, frangibile, deperibile, impotenza, incapacità, inefficacia,
       cedevole, arrendevole, molle]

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
       armonico, elegante, leggiadria, splendore, incanto, delizia, venusto, leggiadro, amenità, avvenente, graziosità,
       armoniosità, bello, bellezza, splendido, stupendo, attraente, affascinante, grazioso, incantevole, meraviglioso,
       carino, magnifico, seducente, avvenenza, venustà, grazia, fascino, fascinoso, ammaliante, pittoresco, suggestivo,
       armonioso, piacevole, gradevole, gradito, delizioso, dilettevole, simpatico, soave, godibile, grato, allettante,
       accattivante, idilliaco, rassicurante, confortante, tranquillizzante, innocuo, eleganza, garbo, armonia,
       proporzionato]
    - [turpe, truce, sordido, laido, tetro, triste, schifoso, atroce, ripulsivo, sconcio, osceno, grottesco, mostruoso,
       squallido, lercio, lurido, lugubre, nauseante, stomachevole, ripugnanza, orrore, bruttura, sconcezza, laidezza,
       deformazione, sconciare, sgraziato, ripugnare, obbrobrio, orridezza, brutto, bruttezza, orrendo, orribile,
       orrido, ripugnante, deforme, repellente, raccapricciante, orripilante, mostruosità, deformità, ributtante,
       antiestetico, spiacevole, sgradevole, sgradito, fastidioso, antipatico, odioso, molesto, increscioso, irritante,
       seccante, disgustoso, penoso, ingrato, uggioso, rivoltante, nauseabondo, detestabile, insopportabile,
       spaventevole, spaventoso, terrificante, agghiacciante, pauroso, sinistro, macabro, goffaggine, sgraziataggine,
       rozzezza, ineleganza, sproporzionato, informe]

- id: it.wide.wealth
  verdict: review
  poles:
    - [pingue, lauto, comodo, benessere, dovizioso, agiato, sontuoso, principesco, abbondante, copioso, prospero,
       sfarzo, dovizia, ricchezza, cornucopia, sovrabbondanza, ricco, benestante, abbiente, facoltoso, danaroso,
       opulento, opulenza, agiatezza, prosperità, arricchire, arricchimento, milionario, lusso, nababbo, arricchito,
       miliardario, possidente, lussuoso, sfarzoso, fastoso, fasto, pomposo, magnificenza, ornato, sontuosità, regale,
       magnifico, barocco, ridondante, abbondanza, abbondare, profusione, copia, eccesso, esubero, pletora, moltitudine,
       miriade, caterva, sovrabbondare, pullulare, traboccare, rigoglio, esuberanza, ridondanza, florido, fiorente,
       felice, fortunato, lieto, rigoglioso, lussureggiante, fiorire, prosperare, sbocciare, fioritura, verdeggiante,
       floridezza]
    - [disagio, stentato, cencioso, lacero, disadorno, spoglio, miserando, derelitto, tapino, indigenza, inedia,
       strettezza, privazione, penuria, squallore, miserabile, povero, povertà, indigente, misero, miseria, bisognoso,
       nullatenente, squattrinato, impoverire, impoverimento, disagiato, spiantato, ristrettezza, inopia, mendico,
       pauperismo, stento, miserevole, immiserire, depauperare, pezzente, accattone, mendicante, diseredato, modesto,
       umile, spartano, austero, squallido, frugale, sobrietà, semplicità, dimesso, scarno, scarsità, scarseggiare,
       carenza, mancanza, mancare, scarsezza, insufficienza, carestia, esiguità, pochezza, difetto, deficienza, lacuna,
       rarità, gramo, magro, depresso, meschino, decadente, appassito, avvizzito, sfiorito, appassire, avvizzire,
       sfiorire, languire, decadere, deperire, secco, languente, deperimento, inaridito]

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

- id: it.wide.lasting
  verdict: review
  poles:
    - [secolare, millenario, atavico, inveterato, radicato, perdurare, perennità, longevo, indistruttibile,
       incorruttibile, persistere, permanente, definitivo, perenne, perpetuo, eterno, duraturo, durevole, stabile,
       fisso, imperituro, sempiterno, indelebile, immortale, vitalizio, immutabile, inestinguibile, incancellabile,
       intramontabile, eternità, cronico, endemico, perpetuità, durevolezza, indissolubile, continuo, costante,
       ininterrotto, incessante, assiduo, continuativo, continuità, persistente, sistematico, indefesso, martellante,
       inesausto, diuturno, lungo, prolungato, interminabile, lunghezza, annoso, allungato, oblungo, chilometrico,
       saldo, solido, stabilità, equilibrio, stabilizzare, solidità, incrollabile, bilanciato, saldezza, consolidato,
       assestato, stabilizzazione, assestamento, bilanciamento, perseverante, tenace, coerente, costanza, coerenza,
       perseveranza, tenacia, imperterrito]
    - [volatile, fuggente, instabile, passeggero, transitorio, meteorico, caducità, evanescenza, labilità, deperibile,
       morituro, temporaneo, provvisorio, momentaneo, effimero, fugace, caduco, precario, labile, fuggevole, transeunte,
       interinale, estemporaneo, occasionale, transitorietà, fugacità, provvisorietà, contingente, episodico,
       evanescente, temporaneità, precarietà, discontinuo, saltuario, intermittente, sporadico, discontinuità,
       incostante, frammentario, corto, breve, brevità, istantaneo, vacillante, traballante, instabilità, squilibrio,
       malfermo, destabilizzare, pericolante, sbilanciato, barcollante, vacillare, traballare, ondeggiante, oscillante,
       destabilizzazione, fluttuazione, oscillazione, sbilanciamento, squilibrato, volubile, incoerente, mutevole,
       capriccioso, incoerenza, volubilità, incostanza, mutevolezza, ondivago, lunatico]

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
    - [fretta, presto, sfrecciare, guizzare, saettare, fulmineo, impetuoso, galoppare, sollecitudine, speditezza,
       celerità, rapinoso, rapidissimo, precipite, subitaneo, veloce, rapido, celere, svelto, lesto, spedito, velocità,
       rapidità, sollecito, repentino, frettoloso, scattante, sveltezza, prontezza, precipitoso, galoppante,
       vertiginoso, sbrigativo, accelerare, accelerazione, affrettare, velocizzare, sveltire, improvviso, brusco,
       all'improvviso, d'improvviso, precoce, prematuro, tempestivo, puntuale, anzitempo, subito, immediato, istantaneo,
       all'istante]
    - [indugio, tardare, arrancare, indolente, pigro, tardivo, dilatorio, lungaggine, flemma, lentissimo, tardezza,
       indugiare, titubare, lento, lentezza, adagio, flemmatico, rallentare, rallentamento, frenare, decelerare,
       ritardare, temporeggiare, graduale, progressivo, tardi, ritardatario, intempestivo, dopo, differito]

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
    - [candido, bianco, limpido, raggiante, lucente, luccichio, scintillio, sfavillio, nitore, albore, fulgente,
       corrusco, adamantino, luminoso, luce, chiaro, splendente, brillante, radioso, fulgido, illuminato, luminosità,
       chiarore, sfolgorante, scintillante, splendore, fulgore, bagliore, sfavillante, rilucente, splendere, brillare,
       risplendere, rifulgere, luccicante, smagliante, abbagliante, lucentezza, sfolgorare, solare, assolato,
       illuminazione, luminescente, fosforescente, fluorescente, fiammeggiante, lucore, sfavillare, raggiare,
       scintillare, rilucere, illuminare, rischiarare, schiarire, lumeggiare, trasparente, cristallino, terso, nitido,
       diafano, trasparenza, limpidezza, sereno, soleggiato, bonaccia, acceso, vivido, sgargiante, vivo, variopinto,
       colorato]
    - [fosco, livido, torbido, nero, caliginoso, nebbioso, brumoso, tenebrore, caligine, foschia, bruma, oscurare,
       tenebroso, umbratile, atro, buio, scuro, oscuro, tenebra, oscurità, cupo, ombra, ombroso, tetro, penombra,
       oscurato, tenebre, crepuscolare, opaco, smorto, fioco, oscuramento, ombreggiato, ottenebrato, offuscare, scurire,
       ottenebrare, adombrare, rabbuiare, annerire, offuscato, appannato, sfocato, opacità, nebuloso, nuvoloso, coperto,
       piovoso, maltempo, tempesta, burrasca, sbiadito, pallido, scolorito, spento, incolore, stinto, slavato]

- id: it.wide.cleanliness
  verdict: review
  poles:
    - [sano, salubre, igienico, nettezza, lindore, tergere, purgare, detersione, pulito, pulizia, pulire, lavare, lindo,
       netto, detergere, ripulire, nettare, mondare, terso, smacchiare, immacolato, igiene, lavaggio, candido,
       sciacquare, puro, purezza, incontaminato, schietto, purificato, trasparente, limpido, cristallino, nitido,
       diafano, trasparenza, limpidezza, ordine, ordinato, ordinare, riordinare, organizzato, organizzare, sistemare,
       metodico, sistematico, organizzazione, rassettare, riordino, assetto, disporre, classificare, sistemazione,
       riorganizzare, riorganizzazione, inquadrato]
    - [malsano, fetido, putrido, melmoso, fangoso, limaccioso, lutulento, infetto, lerciume, luridume, sozzume, lordo,
       fetore, putredine, marciume, immondizia, sporco, sporcizia, sporcare, sudicio, lurido, lercio, sozzo, imbrattare,
       insudiciare, macchiare, immondo, sudiciume, insozzare, lordare, lordura, sozzura, unto, bisunto, macchiato,
       imbrattato, sordido, polveroso, infangare, impuro, impurità, contaminato, inquinato, adulterato, corrotto,
       spurio, adulterazione, opaco, torbido, offuscato, appannato, sfocato, opacità, nebuloso, disordine, disordinato,
       caos, caotico, confusione, scompiglio, disorganizzato, scompigliare, soqquadro, scombussolare, disorganizzazione,
       baraonda, scomposto, arruffato, sconvolgere, sovvertire, anarchia, marasma, guazzabuglio, confusionario,
       disorganico, sconvolgimento, sottosopra]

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
    - [verde, coltivare, lussureggiare, verzura, ubertà, fiorito, frondoso, rorido, florido, fiorente, rigoglioso,
       prospero, lussureggiante, fiorire, prosperare, sbocciare, fioritura, rigoglio, verdeggiante, floridezza, fertile,
       fecondo, fertilità, fecondità, prolifico, ubertoso, ferace, produttivo, fruttifero, bagnato, umido, fradicio,
       zuppo, madido, intriso, umidità, bagnare, inumidire, inzuppare, irrigare, piovoso, annaffiare, inzuppato,
       grondante, acquoso, umettare, irrorare, innaffiare, irrigazione, irriguo, bagnatura, ridente, ameno, germogliare,
       spuntare, rinverdire, germinare, fruttificare, infiorare, rifiorire]
    - [brullo, estirpare, steppa, desertico, riarso, pietroso, sassoso, desolato, decadente, appassito, avvizzito,
       sfiorito, appassire, avvizzire, sfiorire, languire, decadere, deperire, secco, languente, deperimento, inaridito,
       spoglio, sterile, infecondo, sterilità, infertile, infertilità, improduttivo, arido, infruttifero, asciutto,
       asciugare, seccare, essiccare, aridità, siccità, prosciugare, inaridire, disseccare, siccitoso, secchezza,
       disidratato, essiccazione, prosciugamento, desertificazione, squallido, tetro, marcire, ingiallire, rinsecchire,
       ammuffire, putrefare, intristire]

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
       completezza, totalità, interezza, integro, plenario, appieno, integralità, compiutezza, ultimato, approfondito,
       circostanziato, intatto, inalterato, indenne, sano, integrità, illeso, incorrotto]
    - [abbozzato, mutilato, smozzicato, parziale, incompleto, frammentario, lacunoso, monco, incompiuto, incompletezza,
       mutilo, parzialità, tronco, manchevole, frammentarietà, interrotto, superficiale, sbrigativo, rotto, danneggiato,
       guasto, spezzato, infranto, rovinato, lacero, frantumato, deteriorato, logoro, diroccato, fatiscente, cadente,
       scalcinato, malandato, malconcio, sgretolato, sbrecciato, lacerato, sfasciato, malridotto]
