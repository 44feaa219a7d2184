# Italian antonyms by headword: amount, degree and time. Model-written; awaiting review by native speakers.
# The second pole has the opposites of the first that no other entry gives, across all its senses.

- id: it.amount.abbozzo
  verdict: review
  poles: [[abbozzo], [compimento]]

- id: it.amount.abissale
  verdict: review
  poles: [[abissale], [minimo]]

- id: it.amount.adeguato
  verdict: review
  poles: [[adeguato], [sproporzionato]]

- id: it.amount.alterno
  verdict: review
  poles: [[alterno], [consecutivo, continuo, costante]]

- id: it.amount.altezza
  verdict: review
  poles: [[altezza], [meschinità]]

- id: it.amount.modesto
  verdict: review
  poles: [[modesto], [altisonante, importante]]

- id: it.amount.antefatto
  verdict: review
  poles: [[antefatto], [epilogo]]

- id: it.amount.apprezzabile
  verdict: review
  poles: [[apprezzabile], [trascurabile]]

- id: it.amount.aspettare
  verdict: review
  poles: [[aspettare], [andarsene]]

- id: it.amount.limitato
  verdict: review
  poles: [[limitato], [assoluto, incondizionato, totale, versatile]]

- id: it.amount.avanzato
  verdict: review
  poles: [[avanzato], [antiquato, elementare, iniziale]]

- id: it.amount.bastare
  verdict: review
  poles: [[bastare], [mancare, scarseggiare]]

- id: it.amount.sommario
  verdict: review
  poles: [[sommario], [capillare, minuto]]

- id: it.amount.compendio
  verdict: review
  poles: [[compendio], [ampliamento]]

- id: it.amount.completo
  verdict: review
  poles: [[completo], [carente, mancante, vuoto]]

- id: it.amount.conseguente
  verdict: review
  poles: [[conseguente], [incoerente]]

- id: it.amount.contrarre
  verdict: review
  poles: [[contrarre], [estinguere]]

- id: it.amount.corposo
  verdict: review
  poles: [[corposo], [inconsistente, leggero]]

- id: it.amount.debutto
  verdict: review
  poles: [[debutto], [addio]]

- id: it.amount.denso
  verdict: review
  poles: [[denso], [leggero]]

- id: it.amount.esordio
  verdict: review
  poles: [[esordio], [congedo]]

- id: it.amount.evanescente
  verdict: review
  poles: [[evanescente], [concreto, nitido]]

- id: it.amount.fluido
  verdict: review
  poles: [[fluido], [stabile, stentato]]

- id: it.amount.greve
  verdict: review
  poles: [[greve], [fine]]

- id: it.amount.impeto
  verdict: review
  poles: [[impeto], [flemma, lentezza]]

- id: it.amount.indelebile
  verdict: review
  poles: [[indelebile], [cancellabile]]

- id: it.amount.infondere
  verdict: review
  poles: [[infondere], [togliere]]

- id: it.amount.largo
  verdict: review
  poles: [[largo], [aderente]]

- id: it.amount.lungo
  verdict: review
  poles: [[lungo], [rapido]]

- id: it.amount.marcato
  verdict: review
  poles: [[marcato], [sfumato]]

- id: it.amount.maturo
  verdict: review
  poles: [[maturo], [infantile, prematuro, puerile]]

- id: it.amount.monolitico
  verdict: review
  poles: [[monolitico], [frammentato]]

- id: it.amount.nascente
  verdict: review
  poles: [[nascente], [calante, morente]]

- id: it.amount.pedestre
  verdict: review
  poles: [[pedestre], [elevato]]

- id: it.amount.pesante
  verdict: review
  poles: [[pesante], [digeribile]]

- id: it.amount.piccolo
  verdict: review
  poles: [[piccolo], [adulto, importante]]

- id: it.amount.pieno
  verdict: review
  poles: [[pieno], [affamato, magro]]

- id: it.amount.pregresso
  verdict: review
  poles: [[pregresso], [futuro]]

- id: it.amount.preludio
  verdict: review
  poles: [[preludio], [finale]]

- id: it.amount.prematuro
  verdict: review
  poles: [[prematuro], [tempestivo]]

- id: it.amount.presente
  verdict: review
  poles: [[presente], [distratto, lontano]]

- id: it.amount.prestigioso
  verdict: review
  poles: [[prestigioso], [modesto, oscuro]]

- id: it.amount.preventivo
  verdict: review
  poles: [[preventivo], [consuntivo]]

- id: it.amount.generico
  verdict: review
  poles: [[generico], [qualificato, speciale]]

- id: it.amount.schiacciante
  verdict: review
  poles: [[schiacciante], [risicato]]

- id: it.amount.scorrevole
  verdict: review
  poles: [[scorrevole], [pesante, stentato]]

- id: it.amount.sensibile
  verdict: review
  poles: [[sensibile], [arido, impercettibile]]

- id: it.amount.serrato
  verdict: review
  poles: [[serrato], [lento]]

- id: it.amount.sottile
  verdict: review
  poles: [[sottile], [grossolano]]

- id: it.amount.spiccio
  verdict: review
  poles: [[spiccio], [cerimonioso, lento]]

- id: it.amount.sufficienza
  verdict: review
  poles: [[sufficienza], [umiltà]]

- id: it.amount.supremo
  verdict: review
  poles: [[supremo], [infimo]]

- id: it.amount.vecchio
  verdict: review
  poles: [[vecchio], [fresco, inesperto]]

- id: it.amount.veemenza
  verdict: review
  poles: [[veemenza], [dolcezza]]
