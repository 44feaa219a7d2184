# Italian antonyms by headword: actions, movement and change. Model-written; awaiting review by native speakers.
# The second pole has the opposites of the first that no other entry gives, across all its senses.

- id: it.action.abbandono
  verdict: review
  poles: [[abbandono], [ritorno]]

- id: it.action.escludere
  verdict: review
  poles: [[escludere], [abbracciare, aggregare]]

- id: it.action.abolire
  verdict: review
  poles: [[abolire], [mantenere]]

- id: it.action.accalorarsi
  verdict: review
  poles: [[accalorarsi], [calmarsi, raffreddarsi]]

- id: it.action.accasciarsi
  verdict: review
  poles: [[accasciarsi], [riprendersi]]

- id: it.action.acceso
  verdict: review
  poles: [[acceso], [pacato]]

- id: it.action.accessibile
  verdict: review
  poles: [[accessibile], [scostante]]

- id: it.action.accorrere
  verdict: review
  poles: [[accorrere], [allontanarsi]]

- id: it.action.addentro
  verdict: review
  poles: [[addentro], [fuori]]

- id: it.action.affezionarsi
  verdict: review
  poles: [[affezionarsi], [staccarsi]]

- id: it.action.affluenza
  verdict: review
  poles: [[affluenza], [deflusso]]

- id: it.action.aiuto
  verdict: review
  poles: [[aiuto], [danno, disturbo, inciampo]]

- id: it.action.alienare
  verdict: review
  poles: [[alienare], [avvicinare, conservare]]

- id: it.action.allentare
  verdict: review
  poles: [[allentare], [intensificare]]

- id: it.action.allettare
  verdict: review
  poles: [[allettare], [dissuadere]]

- id: it.action.allineare
  verdict: review
  poles: [[allineare], [scompigliare]]

- id: it.action.allontanare
  verdict: review
  poles: [[allontanare], [accogliere, assumere]]

- id: it.action.ritirare
  verdict: review
  poles: [[ritirare], [allungare, esporre, porgere, tendere]]

- id: it.action.annuvolarsi
  verdict: review
  poles: [[annuvolarsi], [rasserenarsi]]

- id: it.action.apertura
  verdict: review
  poles: [[apertura], [intransigenza, ottusità]]

- id: it.action.centrale
  verdict: review
  poles: [[centrale], [appartato, defilato]]

- id: it.action.appiattire
  verdict: review
  poles: [[appiattire], [differenziare, rialzare]]

- id: it.action.arenarsi
  verdict: review
  poles: [[arenarsi], [procedere]]

- id: it.action.arrancare
  verdict: review
  poles: [[arrancare], [correre]]

- id: it.action.avviare
  verdict: review
  poles: [[avviare], [arrestare, bloccare]]

- id: it.action.assestare
  verdict: review
  poles: [[assestare], [dissestare]]

- id: it.action.azionare
  verdict: review
  poles: [[azionare], [fermare]]

- id: it.action.blocco
  verdict: review
  poles: [[blocco], [ripresa]]

- id: it.action.cadere
  verdict: review
  poles: [[cadere], [resistere]]

- id: it.action.caricare
  verdict: review
  poles: [[caricare], [alleggerire]]

- id: it.action.cedere
  verdict: review
  poles: [[cedere], [annettere, contendere, tenere, vincere]]

- id: it.action.centralizzare
  verdict: review
  poles: [[centralizzare], [distribuire]]

- id: it.action.combinare
  verdict: review
  poles: [[combinare], [scombinare]]

- id: it.action.compiuto
  verdict: review
  poles: [[compiuto], [imperfetto]]

- id: it.action.conciliare
  verdict: review
  poles: [[conciliare], [contrapporre, dividere, inimicare]]

- id: it.action.congestione
  verdict: review
  poles: [[congestione], [fluidità]]

- id: it.action.consegnare
  verdict: review
  poles: [[consegnare], [ritirare, trattenere]]

- id: it.action.contatto
  verdict: review
  poles: [[contatto], [distacco, isolamento]]

- id: it.action.costruire
  verdict: review
  poles: [[costruire], [smontare]]

- id: it.action.debellare
  verdict: review
  poles: [[debellare], [favorire]]

- id: it.action.rinvigorire
  verdict: review
  poles: [[rinvigorire], [deperire, rammollire]]

- id: it.action.devastante
  verdict: review
  poles: [[devastante], [innocuo]]

- id: it.action.diffondere
  verdict: review
  poles: [[diffondere], [raccogliere]]

- id: it.action.dilagare
  verdict: review
  poles: [[dilagare], [diminuire, regredire, ritirarsi]]

- id: it.action.disastro
  verdict: review
  poles: [[disastro], [successo]]

- id: it.action.disperso
  verdict: review
  poles: [[disperso], [ritrovato]]

- id: it.action.dissoluzione
  verdict: review
  poles: [[dissoluzione], [formazione]]

- id: it.action.distanza
  verdict: review
  poles: [[distanza], [affinità, confidenza]]

- id: it.action.divorare
  verdict: review
  poles: [[divorare], [digiunare, sbocconcellare]]

- id: it.action.emigrare
  verdict: review
  poles: [[emigrare], [restare]]

- id: it.action.eretto
  verdict: review
  poles: [[eretto], [chino, curvo]]

- id: it.action.stabile
  verdict: review
  poles: [[stabile], [errante, itinerante]]

- id: it.action.esaudire
  verdict: review
  poles: [[esaudire], [negare]]

- id: it.action.esistenza
  verdict: review
  poles: [[esistenza], [morte]]

- id: it.action.esodo
  verdict: review
  poles: [[esodo], [afflusso, rientro]]

- id: it.action.evasione
  verdict: review
  poles: [[evasione], [cattura]]

- id: it.action.evitare
  verdict: review
  poles: [[evitare], [cercare]]

- id: it.action.fugare
  verdict: review
  poles: [[fugare], [suscitare]]

- id: it.action.inaccessibile
  verdict: review
  poles: [[inaccessibile], [abbordabile]]

- id: it.action.infestare
  verdict: review
  poles: [[infestare], [liberare]]

- id: it.action.inibire
  verdict: review
  poles: [[inibire], [stimolare]]

- id: it.action.inibizione
  verdict: review
  poles: [[inibizione], [disinvoltura]]

- id: it.action.installare
  verdict: review
  poles: [[installare], [rimuovere, smontare]]

- id: it.action.intimo
  verdict: review
  poles: [[intimo], [estraneo, pubblico, superficiale]]

- id: it.action.mantenimento
  verdict: review
  poles: [[mantenimento], [soppressione]]

- id: it.action.nascere
  verdict: review
  poles: [[nascere], [sfociare, tramontare]]

- id: it.action.nazionale
  verdict: review
  poles: [[nazionale], [locale]]

- id: it.action.parallelo
  verdict: review
  poles: [[parallelo], [convergente, divergente]]

- id: it.action.raggiungere
  verdict: review
  poles: [[raggiungere], [allontanarsi, fallire, mancare]]

- id: it.action.realizzazione
  verdict: review
  poles: [[realizzazione], [fallimento]]

- id: it.action.relegare
  verdict: review
  poles: [[relegare], [richiamare]]

- id: it.action.repressione
  verdict: review
  poles: [[repressione], [tolleranza]]

- id: it.action.rigenerazione
  verdict: review
  poles: [[rigenerazione], [degenerazione]]

- id: it.action.rinnovamento
  verdict: review
  poles: [[rinnovamento], [conservazione]]

- id: it.action.risolto
  verdict: review
  poles: [[risolto], [aperto]]

- id: it.action.risorgere
  verdict: review
  poles: [[risorgere], [decadere]]

- id: it.action.smarrimento
  verdict: review
  poles: [[smarrimento], [lucidità, orientamento]]

- id: it.action.sopraffare
  verdict: review
  poles: [[sopraffare], [cedere, subire]]

- id: it.action.spinto
  verdict: review
  poles: [[spinto], [castigato]]

- id: it.action.stordire
  verdict: review
  poles: [[stordire], [svegliare]]

- id: it.action.superiore
  verdict: review
  poles: [[superiore], [scadente]]

- id: it.action.tramontare
  verdict: review
  poles: [[tramontare], [spuntare]]

- id: it.action.variazione
  verdict: review
  poles: [[variazione], [costanza, stabilità]]

- id: it.action.venire
  verdict: review
  poles: [[venire], [andare, andarsene]]
  unless_near: [venire bene, venire male, venire meglio]

- id: it.action.vittorioso
  verdict: review
  poles: [[vittorioso], [sconfitto]]

- id: it.action.volere
  verdict: review
  poles: [[volere], [rinunciare]]
