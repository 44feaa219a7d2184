# Italian antonyms by headword: qualities of things. Model-written; awaiting review by native speakers.
# The second pole has the opposites of the first that no other entry gives, across all its senses.

- id: it.quality.acuto
  verdict: review
  poles: [[acuto], [cronico, grave, smussato]]

- id: it.quality.insignificante
  verdict: review
  poles: [[insignificante], [affascinante, carismatico, emblematico, indimenticabile, inestimabile]]

- id: it.quality.affinita
  verdict: review
  poles: [[affinità], [antipatia]]

- id: it.quality.amaro
  verdict: review
  poles: [[amaro], [lieto, piacevole]]

- id: it.quality.annebbiare
  verdict: review
  poles: [[annebbiare], [schiarire]]

- id: it.quality.originale
  verdict: review
  poles: [[originale], [anonimo, impersonale]]

- id: it.quality.appassito
  verdict: review
  poles: [[appassito], [fresco]]

- id: it.quality.arsura
  verdict: review
  poles: [[arsura], [frescura]]

- id: it.quality.asperita
  verdict: review
  poles: [[asperità], [dolcezza, levigatezza]]

- id: it.quality.avventura
  verdict: review
  poles: [[avventura], [routine]]

- id: it.quality.basso
  verdict: review
  poles: [[basso], [acuto, caro, nobile, profondo]]

- id: it.quality.bello
  verdict: review
  poles: [[bello], [nuvoloso]]

- id: it.quality.mediocre
  verdict: review
  poles: [[mediocre], [brillante, eminente, formidabile, geniale, grande, talentuoso]]

- id: it.quality.caotico
  verdict: review
  poles: [[caotico], [tranquillo]]

- id: it.quality.carino
  verdict: review
  poles: [[carino], [sgarbato]]

- id: it.quality.vago
  verdict: review
  poles: [[vago], [categorico, certo, concreto, delineato, palpabile]]

- id: it.quality.chiaro
  verdict: review
  poles: [[chiaro], [fuorviante, impenetrabile, rauco]]

- id: it.quality.clamoroso
  verdict: review
  poles: [[clamoroso], [discreto, silenzioso]]

- id: it.quality.cocente
  verdict: review
  poles: [[cocente], [lieve]]

- id: it.quality.convenzionale
  verdict: review
  poles: [[convenzionale], [alternativo, spontaneo]]

- id: it.quality.creativo
  verdict: review
  poles: [[creativo], [ripetitivo]]

- id: it.quality.crudo
  verdict: review
  poles: [[crudo], [delicato, mite]]

- id: it.quality.derelitto
  verdict: review
  poles: [[derelitto], [protetto]]

- id: it.quality.dissesto
  verdict: review
  poles: [[dissesto], [equilibrio, stabilità]]

- id: it.quality.ebete
  verdict: review
  poles: [[ebete], [acuto, sveglio]]

- id: it.quality.inconcludente
  verdict: review
  poles: [[inconcludente], [efficiente, risolutivo]]

- id: it.quality.espressivo
  verdict: review
  poles: [[espressivo], [spento]]

- id: it.quality.estro
  verdict: review
  poles: [[estro], [banalità]]

- id: it.quality.esuberante
  verdict: review
  poles: [[esuberante], [calmo, scarso]]

- id: it.quality.terreno
  verdict: review
  poles: [[terreno], [etereo, trascendente]]

- id: it.quality.facile
  verdict: review
  poles: [[facile], [duro, improbabile, oscuro, scabroso, scontroso, sofferto, stentato]]

- id: it.quality.generoso
  verdict: review
  poles: [[generoso], [scarso]]

- id: it.quality.goloso
  verdict: review
  poles: [[goloso], [sobrio]]

- id: it.quality.illuminato
  verdict: review
  poles: [[illuminato], [retrogrado]]

- id: it.quality.comune
  verdict: review
  poles: [[comune], [impareggiabile, pregiato]]

- id: it.quality.incisivo
  verdict: review
  poles: [[incisivo], [debole, inefficace]]

- id: it.quality.curato
  verdict: review
  poles: [[curato], [incolto, negletto]]

- id: it.quality.ineccepibile
  verdict: review
  poles: [[ineccepibile], [criticabile]]

- id: it.quality.inevitabile
  verdict: review
  poles: [[inevitabile], [eventuale, incerto]]

- id: it.quality.discreto
  verdict: review
  poles: [[discreto], [ingombrante, molesto]]

- id: it.quality.irregolare
  verdict: review
  poles: [[irregolare], [costante, periodico, uniforme]]

- id: it.quality.irresistibile
  verdict: review
  poles: [[irresistibile], [repellente]]

- id: it.quality.ispirato
  verdict: review
  poles: [[ispirato], [banale]]

- id: it.quality.libertino
  verdict: review
  poles: [[libertino], [casto]]

- id: it.quality.liscio
  verdict: review
  poles: [[liscio], [accidentato, aspro, difficile, irto, spinoso]]

- id: it.quality.marcio
  verdict: review
  poles: [[marcio], [sano]]

- id: it.quality.misto
  verdict: review
  poles: [[misto], [puro]]

- id: it.quality.mobile
  verdict: review
  poles: [[mobile], [costante, stabile]]

- id: it.quality.molle
  verdict: review
  poles: [[molle], [severo]]

- id: it.quality.morboso
  verdict: review
  poles: [[morboso], [equilibrato, normale]]

- id: it.quality.organico
  verdict: review
  poles: [[organico], [disordinato]]

- id: it.quality.organizzato
  verdict: review
  poles: [[organizzato], [improvvisato]]

- id: it.quality.pallido
  verdict: review
  poles: [[pallido], [vivace]]

- id: it.quality.parvenza
  verdict: review
  poles: [[parvenza], [realtà]]

- id: it.quality.patologico
  verdict: review
  poles: [[patologico], [fisiologico, normale]]

- id: it.quality.superficiale
  verdict: review
  poles: [[superficiale], [penetrante, radicato]]

- id: it.quality.perfetto
  verdict: review
  poles: [[perfetto], [incompleto]]

- id: it.quality.perfezione
  verdict: review
  poles: [[perfezione], [difetto]]

- id: it.quality.pittoresco
  verdict: review
  poles: [[pittoresco], [banale, scialbo]]

- id: it.quality.pulito
  verdict: review
  poles: [[pulito], [osceno]]

- id: it.quality.scelto
  verdict: review
  poles: [[scelto], [comune, dozzinale, scadente]]

- id: it.quality.scottante
  verdict: review
  poles: [[scottante], [irrilevante]]

- id: it.quality.secco
  verdict: review
  poles: [[secco], [cortese, fresco]]

- id: it.quality.sinistro
  verdict: review
  poles: [[sinistro], [favorevole]]

- id: it.quality.sofisticato
  verdict: review
  poles: [[sofisticato], [genuino, naturale, rudimentale]]

- id: it.quality.sordo
  verdict: review
  poles: [[sordo], [sensibile, sonoro]]

- id: it.quality.sovvertire
  verdict: review
  poles: [[sovvertire], [ristabilire]]

- id: it.quality.squilibrio
  verdict: review
  poles: [[squilibrio], [armonia, proporzione]]

- id: it.quality.stagnante
  verdict: review
  poles: [[stagnante], [corrente]]

- id: it.quality.suggestivo
  verdict: review
  poles: [[suggestivo], [banale, insignificante]]

- id: it.quality.tassativo
  verdict: review
  poles: [[tassativo], [flessibile]]

- id: it.quality.terribile
  verdict: review
  poles: [[terribile], [lieve, meraviglioso]]

- id: it.quality.trito
  verdict: review
  poles: [[trito], [nuovo]]

- id: it.quality.uguale
  verdict: review
  poles: [[uguale], [irregolare, mutevole]]

- id: it.quality.umile
  verdict: review
  poles: [[umile], [ambizioso, illustre]]

- id: it.quality.valido
  verdict: review
  poles: [[valido], [debole, infondato]]

- id: it.quality.virile
  verdict: review
  poles: [[virile], [debole, fiacco]]

- id: it.quality.vispo
  verdict: review
  poles: [[vispo], [mogio]]
