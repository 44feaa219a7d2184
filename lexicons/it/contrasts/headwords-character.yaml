# Italian antonyms by headword: character and conduct. Model-written; awaiting review by native speakers.
# The second pole has the opposites of the first that no other entry gives, across all its senses.

- id: it.character.goffo
  verdict: review
  poles: [[goffo], [abile, elegante]]

- id: it.character.abulico
  verdict: review
  poles: [[abulico], [volitivo]]

- id: it.character.esperto
  verdict: review
  poles: [[esperto], [acerbo, digiuno]]

- id: it.character.affrettato
  verdict: review
  poles: [[affrettato], [accurato, ponderato]]

- id: it.character.inesperto
  verdict: review
  poles: [[inesperto], [agguerrito, consumato]]

- id: it.character.tollerante
  verdict: review
  poles: [[tollerante], [allergico, bigotto]]

- id: it.character.affabile
  verdict: review
  poles: [[affabile], [altero, spigoloso]]

- id: it.character.animo
  verdict: review
  poles: [[animo], [viltà]]

- id: it.character.applicazione
  verdict: review
  poles: [[applicazione], [negligenza]]

- id: it.character.attento
  verdict: review
  poles: [[attento], [assente, incurante]]

- id: it.character.assorto
  verdict: review
  poles: [[assorto], [distratto]]

- id: it.character.audace
  verdict: review
  poles: [[audace], [prudente, pudico]]

- id: it.character.sazio
  verdict: review
  poles: [[sazio], [avido, insaziabile]]

- id: it.character.sensato
  verdict: review
  poles: [[sensato], [balzano, pazzo]]

- id: it.character.benemerito
  verdict: review
  poles: [[benemerito], [indegno]]

- id: it.character.bravo
  verdict: review
  poles: [[bravo], [cattivo, disonesto]]

- id: it.character.buono
  verdict: review
  poles: [[buono], [disgustoso, inetto, ostile]]

- id: it.character.candore
  verdict: review
  poles: [[candore], [sporcizia]]

- id: it.character.cattivo
  verdict: review
  poles: [[cattivo], [abile, favorevole, gustoso]]

- id: it.character.rozzo
  verdict: review
  poles: [[rozzo], [civile, delicato, galante]]

- id: it.character.combattuto
  verdict: review
  poles: [[combattuto], [deciso]]

- id: it.character.compassato
  verdict: review
  poles: [[compassato], [spontaneo]]

- id: it.character.compiacente
  verdict: review
  poles: [[compiacente], [intransigente, scortese]]

- id: it.character.composto
  verdict: review
  poles: [[composto], [semplice]]

- id: it.character.comprensivo
  verdict: review
  poles: [[comprensivo], [intollerante]]

- id: it.character.compromesso
  verdict: review
  poles: [[compromesso], [intransigenza]]

- id: it.character.controllato
  verdict: review
  poles: [[controllato], [impulsivo]]

- id: it.character.corretto
  verdict: review
  poles: [[corretto], [distorto, maleducato]]

- id: it.character.decente
  verdict: review
  poles: [[decente], [inadeguato]]

- id: it.character.decoroso
  verdict: review
  poles: [[decoroso], [indecente, misero, sconveniente]]

- id: it.character.democratico
  verdict: review
  poles: [[democratico], [assolutista]]

- id: it.character.disponibile
  verdict: review
  poles: [[disponibile], [impegnato, scostante]]

- id: it.character.dispotico
  verdict: review
  poles: [[dispotico], [liberale]]

- id: it.character.estemporaneo
  verdict: review
  poles: [[estemporaneo], [preparato]]

- id: it.character.finto
  verdict: review
  poles: [[finto], [naturale]]

- id: it.character.forte
  verdict: review
  poles: [[forte], [insipido, pauroso]]

- id: it.character.frastornato
  verdict: review
  poles: [[frastornato], [lucido]]

- id: it.character.giustizia
  verdict: review
  poles: [[giustizia], [arbitrio]]

- id: it.character.giusto
  verdict: review
  poles: [[giusto], [abusivo, indebito, parziale, storto]]

- id: it.character.glorioso
  verdict: review
  poles: [[glorioso], [oscuro]]

- id: it.character.grinta
  verdict: review
  poles: [[grinta], [fiacchezza]]

- id: it.character.imperterrito
  verdict: review
  poles: [[imperterrito], [turbato]]

- id: it.character.impudente
  verdict: review
  poles: [[impudente], [rispettoso]]

- id: it.character.incallito
  verdict: review
  poles: [[incallito], [novellino]]

- id: it.character.incivile
  verdict: review
  poles: [[incivile], [educato]]

- id: it.character.intraprendente
  verdict: review
  poles: [[intraprendente], [timido]]

- id: it.character.irresponsabile
  verdict: review
  poles: [[irresponsabile], [coscienzioso]]

- id: it.character.lunatico
  verdict: review
  poles: [[lunatico], [equilibrato]]

- id: it.character.mellifluo
  verdict: review
  poles: [[mellifluo], [brusco]]

- id: it.character.mite
  verdict: review
  poles: [[mite], [arrogante, rigido]]

- id: it.character.morale
  verdict: review
  poles: [[morale], [fisico, materiale]]

- id: it.character.neutro
  verdict: review
  poles: [[neutro], [schierato, vivace]]

- id: it.character.noioso
  verdict: review
  poles: [[noioso], [vario]]

- id: it.character.onesto
  verdict: review
  poles: [[onesto], [indecente, sporco]]

- id: it.character.opportunismo
  verdict: review
  poles: [[opportunismo], [coerenza]]

- id: it.character.professionale
  verdict: review
  poles: [[professionale], [dilettantesco]]

- id: it.character.purezza
  verdict: review
  poles: [[purezza], [contaminazione, corruzione]]

- id: it.character.rassegnato
  verdict: review
  poles: [[rassegnato], [ribelle]]

- id: it.character.remissivo
  verdict: review
  poles: [[remissivo], [prepotente]]

- id: it.character.riservatezza
  verdict: review
  poles: [[riservatezza], [invadenza]]

- id: it.character.ritroso
  verdict: review
  poles: [[ritroso], [socievole]]

- id: it.character.saggio
  verdict: review
  poles: [[saggio], [imprudente]]

- id: it.character.scandaloso
  verdict: review
  poles: [[scandaloso], [edificante]]

- id: it.character.sicuro
  verdict: review
  poles: [[sicuro], [arrischiato, infido]]

- id: it.character.spregiudicato
  verdict: review
  poles: [[spregiudicato], [scrupoloso]]

- id: it.character.sublime
  verdict: review
  poles: [[sublime], [volgare]]
