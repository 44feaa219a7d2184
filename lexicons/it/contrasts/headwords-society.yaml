# Italian antonyms by headword: society, law, money and health. Model-written; awaiting review by native speakers.
# The second pole has the opposites of the first that no other entry gives, across all its senses.

- id: it.society.accantonare
  verdict: review
  poles: [[accantonare], [riprendere]]

- id: it.society.accordare
  verdict: review
  poles: [[accordare], [scordare]]

- id: it.society.adatto
  verdict: review
  poles: [[adatto], [negato]]

- id: it.society.aderire
  verdict: review
  poles: [[aderire], [dissociarsi, staccarsi]]

- id: it.society.affidare
  verdict: review
  poles: [[affidare], [revocare, togliere]]

- id: it.society.alienazione
  verdict: review
  poles: [[alienazione], [integrazione]]

- id: it.society.apologia
  verdict: review
  poles: [[apologia], [condanna, critica]]

- id: it.society.appropriazione
  verdict: review
  poles: [[appropriazione], [restituzione]]

- id: it.society.asettico
  verdict: review
  poles: [[asettico], [appassionato]]

- id: it.society.ritirata
  verdict: review
  poles: [[ritirata], [assalto, attacco, offensiva]]

- id: it.society.assenza
  verdict: review
  poles: [[assenza], [abbondanza]]

- id: it.society.assumere
  verdict: review
  poles: [[assumere], [deporre, lasciare, rifiutare]]

- id: it.society.attaccare
  verdict: review
  poles: [[attaccare], [finire]]

- id: it.society.autorita
  verdict: review
  poles: [[autorità], [sottomissione]]

- id: it.society.azione
  verdict: review
  poles: [[azione], [ozio]]

- id: it.society.beneplacito
  verdict: review
  poles: [[beneplacito], [divieto]]

- id: it.society.caro
  verdict: review
  poles: [[caro], [odioso]]

- id: it.society.liberta
  verdict: review
  poles: [[libertà], [censura, dittatura, limitazione, restrizione, tirannia]]

- id: it.society.collaudato
  verdict: review
  poles: [[collaudato], [sperimentale]]

- id: it.society.competitivo
  verdict: review
  poles: [[competitivo], [collaborativo]]

- id: it.society.compromettere
  verdict: review
  poles: [[compromettere], [salvare]]

- id: it.society.condono
  verdict: review
  poles: [[condono], [punizione]]

- id: it.society.confessione
  verdict: review
  poles: [[confessione], [ritrattazione]]

- id: it.society.conservativo
  verdict: review
  poles: [[conservativo], [innovativo]]

- id: it.society.contrazione
  verdict: review
  poles: [[contrazione], [distensione]]

- id: it.society.convenienza
  verdict: review
  poles: [[convenienza], [svantaggio]]

- id: it.society.credito
  verdict: review
  poles: [[credito], [sfiducia]]

- id: it.society.critico
  verdict: review
  poles: [[critico], [favorevole, sicuro]]

- id: it.society.degenerare
  verdict: review
  poles: [[degenerare], [rigenerarsi]]

- id: it.society.difesa
  verdict: review
  poles: [[difesa], [offesa]]

- id: it.society.disdetta
  verdict: review
  poles: [[disdetta], [fortuna]]

- id: it.society.dissacrare
  verdict: review
  poles: [[dissacrare], [venerare]]

- id: it.society.dissidente
  verdict: review
  poles: [[dissidente], [allineato]]

- id: it.society.economico
  verdict: review
  poles: [[economico], [lussuoso]]

- id: it.society.elargire
  verdict: review
  poles: [[elargire], [lesinare]]

- id: it.society.esonero
  verdict: review
  poles: [[esonero], [nomina]]

- id: it.society.estremismo
  verdict: review
  poles: [[estremismo], [moderazione]]

- id: it.society.favore
  verdict: review
  poles: [[favore], [danno, disgrazia, dispetto, ostilità, sgarbo]]

- id: it.society.grasso
  verdict: review
  poles: [[grasso], [arido]]

- id: it.society.guadagno
  verdict: review
  poles: [[guadagno], [danno]]

- id: it.society.guarire
  verdict: review
  poles: [[guarire], [peggiorare]]

- id: it.society.immune
  verdict: review
  poles: [[immune], [soggetto]]

- id: it.society.infernale
  verdict: review
  poles: [[infernale], [celestiale]]

- id: it.society.infetto
  verdict: review
  poles: [[infetto], [sterile]]

- id: it.society.infliggere
  verdict: review
  poles: [[infliggere], [risparmiare]]

- id: it.society.irritante
  verdict: review
  poles: [[irritante], [calmante]]

- id: it.society.ledere
  verdict: review
  poles: [[ledere], [rispettare]]

- id: it.society.legittimo
  verdict: review
  poles: [[legittimo], [arbitrario, ingiustificato]]

- id: it.society.mortale
  verdict: review
  poles: [[mortale], [eterno]]

- id: it.society.necessario
  verdict: review
  poles: [[necessario], [contingente]]

- id: it.society.occupazione
  verdict: review
  poles: [[occupazione], [ozio, sgombero]]

- id: it.society.ostile
  verdict: review
  poles: [[ostile], [benigno, propizio]]

- id: it.society.paritario
  verdict: review
  poles: [[paritario], [gerarchico]]

- id: it.society.passivo
  verdict: review
  poles: [[passivo], [propositivo, reattivo, redditizio]]

- id: it.society.perdita
  verdict: review
  poles: [[perdita], [acquisizione, acquisto, conquista, vincita]]

- id: it.society.perire
  verdict: review
  poles: [[perire], [salvarsi]]

- id: it.society.pluralismo
  verdict: review
  poles: [[pluralismo], [monopolio]]

- id: it.society.positivo
  verdict: review
  poles: [[positivo], [sfavorevole]]

- id: it.society.presenza
  verdict: review
  poles: [[presenza], [lontananza, mancanza]]

- id: it.society.prestare
  verdict: review
  poles: [[prestare], [restituire]]

- id: it.society.protezione
  verdict: review
  poles: [[protezione], [persecuzione]]

- id: it.society.recedere
  verdict: review
  poles: [[recedere], [avanzare, insistere, persistere]]

- id: it.society.refrattario
  verdict: review
  poles: [[refrattario], [predisposto, sensibile]]

- id: it.society.richiesta
  verdict: review
  poles: [[richiesta], [risposta]]

- id: it.society.rinuncia
  verdict: review
  poles: [[rinuncia], [accettazione]]

- id: it.society.rischioso
  verdict: review
  poles: [[rischioso], [prudente]]

- id: it.society.salvo
  verdict: review
  poles: [[salvo], [spacciato]]

- id: it.society.santo
  verdict: review
  poles: [[santo], [dannato]]

- id: it.society.spreco
  verdict: review
  poles: [[spreco], [economia]]

- id: it.society.squalificare
  verdict: review
  poles: [[squalificare], [ammettere, riabilitare]]

- id: it.society.sventare
  verdict: review
  poles: [[sventare], [agevolare, attuare]]

- id: it.society.vanificare
  verdict: review
  poles: [[vanificare], [favorire, valorizzare]]

- id: it.society.vitale
  verdict: review
  poles: [[vitale], [mortale, secondario]]
