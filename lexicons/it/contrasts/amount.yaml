# Italian contrasts: size, amount and degree. Model-written; awaiting review by native speakers.

- id: it.amount.increase
  poles:
    - [aumentare, aumento, crescere, crescita, accrescere, accrescimento, incrementare, incremento, salire, alzare,
       innalzare, innalzamento, elevare, lievitare, moltiplicare, maggiorare, crescente, rialzo, impennata, potenziare,
       raddoppiare, amplificare, intensificare, accentuare, proliferare, incrementale, rimpinguare, gonfiare, dilatare,
       espandere, ampliare, estendere, massimizzare, accentuazione, proliferazione, moltiplicazione, intensificazione,
       amplificazione, elevazione, escalation, lievitazione, potenziamento, esponenziale]
    - [diminuire, diminuzione, calare, calo, ridurre, ridotto, riduzione, decrescere, decremento, scendere, sceso,
       abbassare, abbassamento, scemare, decurtare, decrescente, calante, flessione, ribasso, ridimensionare, dimezzare,
       assottigliare, attenuare, contrarre, restringere, affievolire, minimizzare, erodere, falcidiare, diradare,
       limitare, decrescita, attenuazione, ridimensionamento, decurtazione, affievolimento, assottigliamento,
       dimezzamento, contenimento]
  examples:
    - {sentence: "Bisogna [[ridurre]] la dose.", candidate: aumentare, verdict: block}
    - {sentence: "Bisogna [[ridurre]] la dose.", candidate: diminuire, verdict: allow}

- id: it.amount.enlarge
  poles:
    - [ingrandire, ingrandimento, ampliare, ampliamento, allargare, allargamento, estendere, estensione, espandere,
       espansione, dilatare, dilatazione, ingrossare, ingigantire, ampliato, espansivo, ingrossamento]
    - [rimpicciolire, restringere, restringimento, ridurre, riduzione, contrarre, contrazione, limitare, circoscrivere,
       comprimere, impicciolire, rimpicciolimento, restrizione, limitazione, compressione]

- id: it.amount.lengthen
  poles:
    - [allungare, allungamento, prolungare, prolungamento, protrarre, dilungarsi]
    - [accorciare, accorciamento, abbreviare, abbreviazione, scorciare]

- id: it.amount.big
  poles:
    - [grande, grosso, enorme, immenso, gigantesco, colossale, smisurato, vasto, ampio, imponente, mastodontico,
       voluminoso, gigante, ciclopico, titanico, sterminato, sconfinato, monumentale, grandezza, immane, massiccio,
       ingente, maestoso, grandioso, macroscopico, spropositato, immensità, enormità, vastità, mole, grandissimo,
       maestosità, mastodonte, possente, poderoso, ragguardevole, cospicuo, esorbitante, abnorme, madornale,
       incommensurabile, grandiosità, faraonico, corposo, ingombrante, stratosferico, megalitico, gigantismo,
       elefantiaco]
    - [piccolo, minuscolo, minuto, microscopico, piccino, ridotto, esiguo, minimo, infinitesimale, piccolezza,
       lillipuziano, impercettibile, piccolissimo, minuzia, modesto, angusto, ristretto, miniatura, esiguità,
       minutissimo, irrisorio, minimale, microbico]

- id: it.amount.much
  poles:
    - [molto, tanto, numeroso, parecchio, abbondante, copioso, cospicuo, ingente, innumerevole, molteplice, svariato,
       considerevole, notevole, consistente, nutrito, folto, assai, abbondantemente, moltissimo, innumerabile, lauto,
       ragguardevole, rilevante, sostanzioso, profuso, tantissimo, innumeri, copiosamente, ampiamente, largamente,
       a iosa, a bizzeffe, sovrabbondante, dovizioso, massiccio, fitto, plurimo, moltitudine]
    - [poco, scarso, esiguo, sparuto, irrisorio, modesto, limitato, misero, risicato, magro, scarsamente, pochissimo,
       raro, insufficiente, infimo, striminzito, pochino, rado, scarno, stentato, lesinato, esiguamente]

- id: it.amount.plenty
  poles:
    - [abbondanza, abbondare, profusione, dovizia, copia, eccesso, sovrabbondanza, esubero, ricchezza, pletora,
       moltitudine, miriade, caterva, opulenza, sovrabbondare, pullulare, traboccare, rigoglio, esuberanza, ridondanza]
    - [scarsità, scarseggiare, penuria, carenza, mancanza, mancare, scarsezza, insufficienza, carestia, esiguità,
       pochezza, difetto, deficienza, lacuna, privazione, ristrettezza, rarità, povertà]

- id: it.amount.more
  poles:
    - [più, maggiore, superiore, maggiormente, maggioranza, maggioritario, poco più]
    - [meno, minore, inferiore, minoranza, minoritario, poco meno]

- id: it.amount.enough
  poles:
    - [sufficiente, abbastanza, bastante, bastare, sufficientemente, sufficienza, adeguato, bastevole]
    - [insufficiente, insufficienza, carente, scarso, inadeguato, deficitario, manchevole]

- id: it.amount.excess
  poles:
    - [eccessivo, troppo, esagerato, smodato, sproporzionato, smisurato, esorbitante, eccessivamente, spropositato,
       sfrenato, smoderato, esagerazione, sovrabbondante, iperbolico, abnorme, parossistico, estremo, sregolato,
       intemperante, dismisura, intemperanza, eccesso, smodatamente]
    - [moderato, misurato, contenuto, sobrio, modico, moderatamente, moderazione, proporzionato, equilibrato,
       morigerato, parco, temperante, temperanza, misura, sobrietà, ragionevole]

- id: it.amount.very
  poles:
    - [molto, estremamente, assai, enormemente, immensamente, fortemente, altamente, notevolmente, profondamente,
       oltremodo, sommamente, grandemente, decisamente, intensamente, considerevolmente]
    - [leggermente, lievemente, appena, debolmente, vagamente, minimamente, scarsamente]

- id: it.amount.total
  poles:
    - [totale, completo, intero, integrale, totalmente, completamente, interamente, integralmente, del tutto, pieno,
       pienamente, globale, complessivo, assoluto, esaustivo, esauriente, completezza, totalità, interezza, integro,
       plenario, onnicomprensivo, appieno, in toto, radicalmente, integralità, globalmente, complessivamente,
       compiutezza]
    - [parziale, incompleto, parzialmente, in parte, frammentario, lacunoso, monco, incompiuto, incompletezza, mutilo,
       parzialità, tronco, manchevole, frammentariamente, frammentarietà]

- id: it.amount.whole
  poles:
    - [insieme, totalità, intero, complesso]
    - [parte, porzione, frammento, frazione, pezzo]

- id: it.amount.high
  poles:
    - [alto, elevato, altezza, eccelso, svettante, sopraelevato, altissimo, sommo, slanciato, torreggiante, imponente]
    - [basso, infimo, bassezza, bassissimo]

- id: it.amount.long
  poles:
    - [lungo, prolungato, interminabile, lungamente, a lungo, lunghezza, annoso, lunghissimo, allungato, oblungo,
       chilometrico]
    - [corto, breve, brevemente, brevità, fugace, brevissimo, istantaneo]

- id: it.amount.wide
  poles:
    - [largo, ampio, vasto, esteso, spazioso, capiente, ampiezza, larghezza, vastità, capace]
    - [stretto, angusto, ristretto, strettezza, risicato, circoscritto, angustia]

- id: it.amount.deep
  poles:
    - [profondo, approfondito, profondità, profondamente, abissale, approfondire]
    - [superficiale, superficialità, superficialmente, sommario, epidermico]

- id: it.amount.thick
  poles:
    - [spesso, grosso, massiccio, ispessire]
    - [sottile, fine, esile, assottigliare, filiforme]

- id: it.amount.dense
  poles:
    - [denso, fitto, folto, compatto, concentrato, densità, infittire, addensare, serrato, spesso, corposo, fittamente,
       densamente, viscoso]
    - [rado, rarefatto, diradare, diluito, sparso, rarefare, rarefazione, fluido, liquido, acquoso, diradato]

- id: it.amount.heavy
  poles:
    - [pesante, pesantezza, gravoso, greve, ponderoso, appesantire, oneroso, pesantemente, massiccio, plumbeo,
       opprimente, appesantimento, pesare]
    - [leggero, leggerezza, lieve, alleggerire, leggermente, etereo, leggiadro, aereo, impalpabile, vaporoso,
       alleggerimento]

- id: it.amount.full
  poles:
    - [pieno, colmo, ricolmo, gremito, affollato, stipato, zeppo, saturo, traboccante, pienezza, stracolmo, straripante,
       brulicante, carico, pregno, gravido, denso, ripieno, strapieno, pullulante, rigurgitante, intriso, affollamento,
       saturazione, sovraffollato, sovraccarico]
    - [vuoto, deserto, sgombro, vacante, spopolato, disabitato, vacuo, scarico, spoglio, sguarnito, privo, svuotato,
       vuotezza, vacuità]

- id: it.amount.fill
  poles:
    - [riempire, colmare, riempimento, gremire, affollare, stipare, saturare, imbottire]
    - [svuotare, vuotare, svuotamento, sgombrare, evacuare, sfollare]

- id: it.amount.add
  poles:
    - [aggiungere, aggiunto, aggiunta, sommare, inserire, mettere, messo, apporre, addizionare, integrare, aggiuntivo,
       apportare, annettere, accludere, allegare]
    - [togliere, tolto, sottrarre, sottratto, rimuovere, rimosso, rimozione, levare, eliminare, detrarre, asportare,
       espungere, defalcare, depennare, sopprimere, elidere, cancellare, eliminazione, decurtare, asportazione]

- id: it.amount.limited
  poles:
    - [limitato, finito, circoscritto, ristretto, delimitato, confinato, contenuto, limitatezza, finitezza,
       limitatamente]
    - [illimitato, infinito, sconfinato, sterminato, smisurato, inesauribile, incommensurabile, immenso, interminabile,
       smisuratamente, infinitamente, incalcolabile, infinità, illimitatamente, infinitezza]

- id: it.amount.single
  poles:
    - [unico, singolo, solo, unicità, univoco, monolitico]
    - [molteplice, multiplo, plurimo, vario, diversi, svariato, molteplicità, pluralità, numeroso, poliedrico,
       multiforme, plurale]

- id: it.amount.individual
  poles:
    - [individuale, singolo, personale, individualmente, singolarmente]
    - [collettivo, comune, collettivamente, collegiale, corale, comunitario, condiviso]

- id: it.amount.exceed
  poles:
    - [superare, oltrepassare, eccedere, sforare, sopra]
    - [sotto, al di sotto]

- id: it.amount.exaggerate
  poles:
    - [esagerare, ingigantire, enfatizzare, gonfiare, sopravvalutare, sovrastimare, drammatizzare, amplificare,
       esaltare, enfasi, iperbole, amplificazione, sopravvalutazione]
    - [minimizzare, sminuire, sottovalutare, sottostimare, ridimensionare, sdrammatizzare, banalizzare, minimizzazione,
       sottovalutazione]

- id: it.amount.intense
  poles:
    - [intenso, forte, violento, potente, vigoroso, impetuoso, veemente, acuto, energico, poderoso, possente, gagliardo,
       intensità, dirompente, travolgente, accanito, furioso, furibondo, irruente, prorompente, fortissimo, vivo,
       marcato, spiccato, accentuato, veemenza, vigorosamente, intensamente, energicamente, fortemente, virulento]
    - [debole, lieve, tenue, fioco, flebile, blando, fievole, leggero, fiacco, tenuità, esile, sommesso, debolmente,
       smorzato, attenuato, pallido, languido, sbiadito, evanescente, impercettibile]

- id: it.amount.main
  poles:
    - [principale, primario, fondamentale, essenziale, centrale, cruciale, basilare, precipuo, capitale, cardinale,
       preminente, prioritario, determinante, decisivo, sostanziale, nevralgico, saliente, predominante, prevalente,
       preponderante, portante, dominante, primariamente, principalmente, soprattutto, precipuamente, essenzialmente,
       prevalentemente, eminente, supremo]
    - [secondario, marginale, accessorio, periferico, collaterale, trascurabile, irrilevante, subordinato, ancillare,
       minore, marginalmente, secondariamente, complementare, sussidiario, incidentale]

- id: it.amount.important
  poles:
    - [importante, rilevante, significativo, notevole, considerevole, importanza, rilevanza, ragguardevole, memorabile,
       epocale, influente, cospicuo, fondamentale, essenziale, cruciale, decisivo, eminente, pregnante, prestigioso,
       rimarchevole, rilievo, autorevole, basilare, determinante, significativamente, notevolmente]
    - [insignificante, irrilevante, trascurabile, futile, irrisorio, ininfluente, irrilevanza, banale, inezia,
       marginale, risibile, inconsistente, secondario, minuzia, bazzecola, quisquilia, piccolezza, insignificanza,
       marginalità]

- id: it.amount.peak
  poles:
    - [apice, culmine, vertice, cima, sommità, vetta, acme, apogeo, colmo, picco]
    - [fondo, base, nadir, abisso, baratro]

- id: it.amount.general
  poles:
    - [generale, generico, universale, globale, generalmente, genericamente, complessivo, onnicomprensivo, ecumenico]
    - [particolare, specifico, peculiare, specificamente, settoriale, circoscritto, locale, dettagliato]

- id: it.amount.exact
  poles:
    - [esatto, preciso, accurato, puntuale, esattamente, precisamente, precisione, esattezza, rigoroso, dettagliato,
       minuzioso, circostanziato, particolareggiato, meticoloso, definito, determinato, nitido, fedele, accuratamente,
       puntualmente, matematicamente, minuziosamente, dettagliatamente, rigorosamente, specificamente, determinatezza]
    - [approssimativo, impreciso, vago, inesatto, circa, approssimativamente, pressappoco, all'incirca, sommario,
       imprecisione, generico, grossomodo, vagamente, indeterminato, indefinito, indistinto, approssimazione,
       orientativo, indicativo, approssimato, imprecisato, vaghezza, sommariamente, genericamente, indicativamente,
       orientativamente, indeterminatezza]

- id: it.amount.maximise
  poles:
    - [massimizzare]
    - [minimizzare]

- id: it.amount.numerous
  poles:
    - [folla, moltitudine, miriade, stuolo, marea]
    - [manciata, pugno]

- id: it.amount.countable
  poles:
    - [calcolabile, misurabile, quantificabile]
    - [incalcolabile, incommensurabile, innumerevole]

- id: it.amount.superior
  poles:
    - [superiorità, supremazia, predominio, primato, egemonia, preminenza]
    - [inferiorità, subalternità, sudditanza]

- id: it.amount.best
  poles:
    - [migliore, ottimale, ideale, supremo]
    - [peggiore, pessimo]

- id: it.amount.almost
  poles:
    - [quasi, pressoché]
    - [esattamente]

- id: it.amount.only
  poles:
    - [solo, soltanto, solamente, esclusivamente, unicamente]
    - [anche, inoltre, pure, altresì]

- id: it.amount.balance
  poles:
    - [equilibrare, bilanciare, pareggiare, riequilibrare]
    - [squilibrare, sbilanciare]
