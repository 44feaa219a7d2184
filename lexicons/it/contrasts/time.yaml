# Italian contrasts: time, order and deadlines. Model-written; awaiting review by native speakers.

- id: it.time.before
  poles:
    - [prima, precedente, precedentemente, precedere, anteriore, antecedente, previo, pregresso, preliminare,
       in precedenza, dianzi, scorso, anteriormente, antecedentemente, preventivamente]
    - [dopo, successivo, successivamente, seguire, seguente, posteriore, susseguente, poi, in seguito, prossimo,
       venturo, posteriormente, susseguire, postumo]
  examples:
    - {sentence: "Prenda la compressa [[prima]] dei pasti.", candidate: dopo, verdict: block}
    - {sentence: "Prenda la compressa [[prima]] dei pasti.", candidate: poco prima, verdict: allow}

- id: it.time.deadline
  poles:
    - [entro, non oltre]
    - [oltre, dopo, a partire da]

- id: it.time.postpone
  poles:
    - [anticipare, anticipo, anticipazione, anticipato, anticipatamente]
    - [rinviare, rinvio, rimandare, posticipare, posticipo, differire, differimento, ritardare, ritardo, procrastinare,
       posporre, prorogare, proroga, slittare, dilazionare]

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
       decorrenza, inizialmente, dapprima]
    - [finire, fine, terminare, termine, concludere, concluso, conclusione, cessare, cessazione, ultimare, finale,
       conclusivo, epilogo, smettere, smesso, scadere, scadenza, infine, terminale]

- id: it.time.continue
  poles:
    - [continuare, continuazione, proseguire, prosecuzione, proseguimento, seguitare, perseverare, persistere,
       perdurare, protrarre, protratto, riprendere, ripreso, insistere]
    - [interrompere, interrotto, interruzione, sospendere, sospeso, sospensione, smettere, smesso, cessare, fermare,
       arrestare, desistere, troncare]

- id: it.time.first
  poles:
    - [primo, iniziale]
    - [ultimo, finale, estremo]

- id: it.time.permanent
  poles:
    - [permanente, definitivo, perenne, perpetuo, eterno, duraturo, durevole, stabile, fisso, imperituro, sempiterno,
       permanentemente, definitivamente, per sempre, eternamente, stabilmente, indelebile, immortale, vitalizio]
    - [temporaneo, provvisorio, transitorio, momentaneo, passeggero, effimero, fugace, caduco, precario,
       temporaneamente, provvisoriamente, momentaneamente, labile, fuggevole, transeunte, interinale]

- id: it.time.continuous
  poles:
    - [continuo, costante, ininterrotto, incessante, assiduo, continuativo, continuamente, costantemente,
       ininterrottamente, incessantemente, continuità, persistente, sistematico]
    - [discontinuo, saltuario, intermittente, sporadico, occasionale, episodico, saltuariamente, sporadicamente,
       occasionalmente, discontinuità, incostante]

- id: it.time.often
  poles:
    - [spesso, frequente, frequentemente, sovente, abitualmente, ricorrente, di solito, solitamente, comunemente,
       ripetutamente, generalmente, normalmente]
    - [raramente, raro, di rado, infrequente, sporadico, sporadicamente, eccezionalmente, saltuariamente]

- id: it.time.frequency
  kind: scale
  poles:
    - [sempre, ogni volta, immancabilmente, invariabilmente, costantemente, perennemente]
    - [spesso, sovente, frequentemente]
    - [talvolta, talora, a volte, qualche volta, ogni tanto, occasionalmente, saltuariamente, sporadicamente]
    - [raramente, di rado, sporadicamente, saltuariamente, occasionalmente]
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
       sorpassato, primordiale, antichità, secolare, millenario, anacronistico]
    - [nuovo, moderno, recente, attuale, contemporaneo, odierno, innovativo, aggiornato, inedito, novello, modernità,
       novità, avveniristico, all'avanguardia]

- id: it.time.young
  poles:
    - [giovane, giovanile, gioventù, giovinezza, ragazzo, giovanotto, fanciullo, adolescente, ringiovanire, imberbe]
    - [vecchio, anziano, senile, vecchiaia, attempato, vegliardo, senilità, invecchiare, senescenza, decrepito]

- id: it.time.age
  kind: scale
  poles:
    - [minorenne, minore, bambino, infantile, infanzia, fanciullo, fanciullezza, puerile]
    - [maggiorenne, adulto]

- id: it.time.fast
  poles:
    - [veloce, rapido, celere, svelto, lesto, spedito, velocemente, rapidamente, celermente, velocità, rapidità,
       celerità, fulmineo, in fretta, sollecito, repentino, frettoloso, speditamente, ratto]
    - [lento, lentamente, lentezza, adagio, piano, flemmatico, a rilento, tardo, pian piano]

- id: it.time.accelerate
  poles:
    - [accelerare, accelerazione, affrettare, velocizzare, sveltire, sbrigarsi, affrettarsi]
    - [rallentare, rallentamento, frenare, decelerare, ritardare, indugiare, attardarsi, tardare, temporeggiare]

- id: it.time.sudden
  poles:
    - [improvviso, repentino, brusco, subitaneo, improvvisamente, bruscamente, repentinamente, di colpo, all'improvviso]
    - [graduale, progressivo, gradualmente, progressivamente, gradatamente, a poco a poco]

- id: it.time.expected
  poles:
    - [previsto, atteso, prevedibile, scontato, programmato, preventivato, annunciato]
    - [imprevisto, inatteso, inaspettato, imprevedibile, inopinato, insperato, sorprendente, inaspettatamente,
       inopinatamente, impensato]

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
