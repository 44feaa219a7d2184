# Italian contrasts: time, order and deadlines. Model-written; awaiting review by native speakers.

- id: it.time.before
  poles:
    - [prima, precedente, precedentemente, precedere, anteriore, antecedente, previo, pregresso, preliminare,
       in precedenza, dianzi, scorso, anteriormente, antecedentemente, preventivamente, preesistente, addietro,
       predetto, suddetto, sopracitato, antecedenza, innanzi, preparatorio, propedeutico, poco prima, preannunciare,
       preventivo, antefatto, premessa, anteriorità, precorrere]
    - [dopo, successivo, successivamente, seguire, seguente, posteriore, susseguente, poi, in seguito, prossimo,
       venturo, posteriormente, susseguire, postumo, ulteriore, conseguente, dipoi, poscia, appresso, poco dopo,
       posteriorità, strascico]
  examples:
    - {sentence: "Prenda la compressa [[prima]] dei pasti.", candidate: dopo, verdict: block}
    - {sentence: "Prenda la compressa [[prima]] dei pasti.", candidate: poco prima, verdict: allow}

- id: it.time.deadline
  poles:
    - [entro, non oltre]
    - [oltre, dopo, a partire da]

- id: it.time.postpone
  poles:
    - [anticipare, anticipo, anticipazione, anticipato, anticipatamente, anticipatore]
    - [rinviare, rinvio, rimandare, posticipare, posticipo, differire, differimento, ritardare, ritardo, procrastinare,
       posporre, prorogare, proroga, slittare, dilazionare, slittamento, dilazione, procrastinazione, posticipazione]

- id: it.time.early
  poles:
    - [presto, precoce, precocemente, prematuro, prematuramente, tempestivo, tempestivamente, puntuale, anzitempo,
       di buon'ora]
    - [tardi, tardivo, tardivamente, in ritardo, ritardatario, tardo, intempestivo]

- id: it.time.now
  poles:
    - [subito, immediatamente, immediato, istantaneamente, istantaneo, all'istante, prontamente, seduta stante]
    - [dopo, più tardi, gradualmente, graduale, differito, successivamente]

- id: it.time.begin
  poles:
    - [iniziare, inizio, cominciare, incominciare, avviare, avvio, principio, esordio, esordire, intraprendere,
       intrapreso, inaugurare, inaugurazione, iniziale, debutto, debuttare, principiare, albori, incipit, prologo,
       decorrenza, inizialmente, dapprima, origine, nascita, genesi, insorgere, insorgenza, instaurare, incipiente,
       nascente, inaugurale, apertura, sorgere, scaturire, accingersi, originario, primordi, alba, avviamento,
       iniziazione, partenza, decollo, debuttante, esordiente, innesco, intavolare]
    - [finire, fine, terminare, termine, concludere, concluso, conclusione, cessare, cessazione, ultimare, finale,
       conclusivo, epilogo, smettere, smesso, scadere, scadenza, infine, terminale, tramonto, chiusura, compimento,
       esaurire, estinguersi, estinzione, culminare, ultimazione, conclusivamente, alla fine, cessato, spirare]

- id: it.time.continue
  poles:
    - [continuare, continuazione, proseguire, prosecuzione, proseguimento, seguitare, perseverare, persistere,
       perdurare, protrarre, protratto, riprendere, ripreso, insistere, reiterare, perpetuare, prolungare, mantenere,
       durare, permanere, persistenza, prosieguo, continuativo]
    - [interrompere, interrotto, interruzione, sospendere, sospeso, sospensione, smettere, smesso, cessare, fermare,
       arrestare, desistere, troncare, cessazione, stroncare, arresto, pausa, sosta, abbandonare, desistenza,
       sospensivo, stop]

- id: it.time.first
  poles:
    - [primo, iniziale]
    - [ultimo, finale, estremo]

- id: it.time.permanent
  poles:
    - [permanente, definitivo, perenne, perpetuo, eterno, duraturo, durevole, stabile, fisso, imperituro, sempiterno,
       permanentemente, definitivamente, per sempre, eternamente, stabilmente, indelebile, immortale, vitalizio,
       perennemente, immutabile, inestinguibile, incancellabile, intramontabile, eternità, perpetuamente, cronico,
       endemico, perpetuità, durevolezza, durevolmente, indissolubile]
    - [temporaneo, provvisorio, transitorio, momentaneo, passeggero, effimero, fugace, caduco, precario,
       temporaneamente, provvisoriamente, momentaneamente, labile, fuggevole, transeunte, interinale, estemporaneo,
       occasionale, transitorietà, caducità, fugacità, provvisorietà, contingente, episodico, evanescente, temporaneità,
       precarietà]

- id: it.time.continuous
  poles:
    - [continuo, costante, ininterrotto, incessante, assiduo, continuativo, continuamente, costantemente,
       ininterrottamente, incessantemente, continuità, persistente, sistematico, perenne, perpetuo, indefesso,
       martellante, inesausto, assiduamente, diuturno]
    - [discontinuo, saltuario, intermittente, sporadico, occasionale, episodico, saltuariamente, sporadicamente,
       occasionalmente, discontinuità, incostante, a tratti, a intermittenza, frammentario]

- id: it.time.often
  poles:
    - [spesso, frequente, frequentemente, sovente, abitualmente, ricorrente, di solito, solitamente, comunemente,
       ripetutamente, generalmente, normalmente, consueto, abituale, assiduamente, frequenza, reiteratamente, ripetuto,
       reiterato, periodico, ciclico]
    - [raramente, raro, di rado, infrequente, sporadico, sporadicamente, eccezionalmente, saltuariamente, rarità,
       rarissimo, inconsueto, occasionale, irripetibile]

- id: it.time.frequency
  kind: scale
  poles:
    - [sempre, ogni volta, immancabilmente, invariabilmente, costantemente, perennemente]
    - [spesso, sovente, frequentemente]
    - [talvolta, talora, a volte, qualche volta, ogni tanto, occasionalmente]
    - [raramente, di rado, sporadicamente]
    - [mai, giammai]

- id: it.time.tense
  kind: scale
  poles:
    - [passato, trascorso, scorso, in passato, un tempo, anticamente]
    - [presente, attuale, odierno, attualmente, oggigiorno, adesso, ora, corrente]
    - [futuro, venturo, avvenire, in futuro, prossimo]

- id: it.time.day
  kind: scale
  poles:
    - [ieri]
    - [oggi, odierno]
    - [domani, indomani]
    - [dopodomani]

- id: it.time.old
  poles:
    - [vecchio, antico, arcaico, antiquato, vetusto, obsoleto, datato, superato, remoto, ancestrale, atavico, desueto,
       sorpassato, primordiale, antichità, secolare, millenario, anacronistico, vecchissimo, antichissimo, avito,
       primitivo, primigenio, preistorico, arcaismo, vetustà, annoso, stantio, inveterato, pristino, d'epoca, decrepito,
       vetero, ammuffito, arcaicità, obsolescenza]
    - [nuovo, moderno, recente, attuale, contemporaneo, odierno, innovativo, aggiornato, inedito, novello, modernità,
       novità, avveniristico, all'avanguardia, recentemente, modernissimo, nuovissimo, fiammante, recentissimo, neonato,
       futuristico, ultramoderno]

- id: it.time.young
  poles:
    - [giovane, giovanile, gioventù, giovinezza, ragazzo, giovanotto, fanciullo, adolescente, ringiovanire, imberbe,
       giovanissimo, giovinetto, puerizia]
    - [vecchio, anziano, senile, vecchiaia, attempato, vegliardo, senilità, invecchiare, senescenza, decrepito, canuto,
       vetusto, annoso, longevo, senescente]

- id: it.time.age
  kind: scale
  poles:
    - [minorenne, minore, bambino, infantile, infanzia, fanciullo, fanciullezza, puerile]
    - [maggiorenne, adulto]

- id: it.time.fast
  poles:
    - [veloce, rapido, celere, svelto, lesto, spedito, velocemente, rapidamente, celermente, velocità, rapidità,
       celerità, fulmineo, in fretta, sollecito, repentino, frettoloso, speditamente, ratto, scattante, sveltezza,
       prontezza, lestamente, frettolosamente, precipitosamente, precipitoso, galoppante, vertiginoso, sbrigativo,
       fretta, alacremente, di corsa]
    - [lento, lentamente, lentezza, adagio, piano, flemmatico, a rilento, tardo, pian piano, pigramente, flemma,
       lemme lemme, pacatamente]

- id: it.time.accelerate
  poles:
    - [accelerare, accelerazione, affrettare, velocizzare, sveltire, sbrigarsi, affrettarsi]
    - [rallentare, rallentamento, frenare, decelerare, ritardare, indugiare, attardarsi, tardare, temporeggiare]

- id: it.time.sudden
  poles:
    - [improvviso, repentino, brusco, subitaneo, improvvisamente, bruscamente, repentinamente, di colpo, all'improvviso,
       fulmineo, d'un tratto, d'improvviso, subitamente, di botto]
    - [graduale, progressivo, gradualmente, progressivamente, gradatamente, a poco a poco, pian piano, via via,
       man mano]

- id: it.time.expected
  poles:
    - [previsto, atteso, prevedibile, scontato, programmato, preventivato, annunciato, prevedibilmente, preannunciato,
       pronosticato, presagito]
    - [imprevisto, inatteso, inaspettato, imprevedibile, inopinato, insperato, sorprendente, inaspettatamente,
       inopinatamente, impensato, imprevedibilmente, imprevedibilità, sorpresa]

- id: it.time.urgent
  poles:
    - [urgente, impellente, pressante, improrogabile, indifferibile, inderogabile]
    - [rinviabile, differibile, prorogabile, rimandabile]

- id: it.time.simultaneous
  poles:
    - [simultaneo, contemporaneo, concomitante, simultaneamente, contemporaneamente, contestualmente, sincrono]
    - [consecutivo, successivo, successivamente, asincrono, sequenziale]

- id: it.time.ancestor
  kind: converse
  poles:
    - [antenato, avo, progenitore, ascendente, predecessore, precursore, capostipite, antesignano]
    - [discendente, posteri, successore, erede, pronipote, epigono, progenie, discendenza]

- id: it.time.dawn
  poles:
    - [alba, aurora, albeggiare, sorgere, sorto, levata]
    - [tramonto, crepuscolo, tramontare, imbrunire, vespro, occaso]

- id: it.time.recently
  poles:
    - [recentemente, di recente, ultimamente, poco fa, testé]
    - [anticamente, un tempo, in antico]

- id: it.time.already
  poles:
    - [ancora, tuttora]
    - [non più]

- id: it.time.renew
  poles:
    - [rinnovare, modernizzare, aggiornare, innovare, svecchiare, ammodernare, rinnovamento]
    - [invecchiare, fossilizzare]

- id: it.time.timely
  poles:
    - [tempestivo, opportuno]
    - [intempestivo, inopportuno]

- id: it.time.brief
  poles:
    - [istante, attimo, momento, baleno]
    - [eternità]

- id: it.time.wait
  poles:
    - [attendere, aspettare, indugiare, esitare, tergiversare, tentennare, indugio]
    - [affrettarsi, precipitarsi, sbrigarsi]

- id: it.time.foresight
  poles:
    - [lungimirante, previdente, lungimiranza]
    - [miope, imprevidente, improvvido]

- id: it.time.retroactive
  poles:
    - [retroattivo]
    - [irretroattivo]

- id: it.time.era
  kind: scale
  poles:
    - [preistoria, preistorico]
    - [medioevo, medievale]
    - [rinascimento, rinascimentale]
    - [contemporaneo, odierno]

- id: it.time.century
  kind: scale
  poles:
    - [duecento, duecentesco]
    - [trecento, trecentesco]
    - [quattrocento, quattrocentesco]
    - [cinquecento, cinquecentesco]
    - [seicento, seicentesco, secentesco]
    - [settecento, settecentesco]
    - [ottocento, ottocentesco]
    - [novecento, novecentesco]

- id: it.time.punctual
  poles:
    - [puntualità, puntualmente]
    - [ritardo]

- id: it.time.modernise
  poles:
    - [modernizzazione, ammodernamento, aggiornamento]
    - [obsolescenza, invecchiamento]
