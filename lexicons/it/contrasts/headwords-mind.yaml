# Italian antonyms by headword: thought, knowledge and speech. Model-written; awaiting review by native speakers.
# The second pole has the opposites of the first that no other entry gives, across all its senses.

- id: it.mind.addurre
  verdict: review
  poles: [[addurre], [tacere]]

- id: it.mind.apparente
  verdict: review
  poles: [[apparente], [nascosto, sostanziale]]

- id: it.mind.apprendere
  verdict: review
  poles: [[apprendere], [dimenticare, ignorare]]

- id: it.mind.popolare
  verdict: review
  poles: [[popolare], [aristocratico, signorile]]

- id: it.mind.asciutto
  verdict: review
  poles: [[asciutto], [cordiale]]

- id: it.mind.ascoltare
  verdict: review
  poles: [[ascoltare], [disobbedire]]

- id: it.mind.autentico
  verdict: review
  poles: [[autentico], [ipocrita]]

- id: it.mind.cieco
  verdict: review
  poles: [[cieco], [lucido, razionale]]

- id: it.mind.classico
  verdict: review
  poles: [[classico], [moderno]]

- id: it.mind.complicazione
  verdict: review
  poles: [[complicazione], [soluzione]]

- id: it.mind.condividere
  verdict: review
  poles: [[condividere], [dissentire]]

- id: it.mind.contraddizione
  verdict: review
  poles: [[contraddizione], [accordo]]

- id: it.mind.convinto
  verdict: review
  poles: [[convinto], [incredulo, scettico]]

- id: it.mind.dialogo
  verdict: review
  poles: [[dialogo], [scontro]]

- id: it.mind.difficile
  verdict: review
  poles: [[difficile], [docile, probabile]]

- id: it.mind.dilemma
  verdict: review
  poles: [[dilemma], [certezza]]

- id: it.mind.effettivo
  verdict: review
  poles: [[effettivo], [nominale]]

- id: it.mind.eloquente
  verdict: review
  poles: [[eloquente], [muto]]

- id: it.mind.emergente
  verdict: review
  poles: [[emergente], [affermato]]

- id: it.mind.estraneo
  verdict: review
  poles: [[estraneo], [coinvolto, congeniale, familiare, insito, relativo]]

- id: it.mind.famigerato
  verdict: review
  poles: [[famigerato], [stimato]]

- id: it.mind.formale
  verdict: review
  poles: [[formale], [amichevole, familiare]]

- id: it.mind.furtivo
  verdict: review
  poles: [[furtivo], [palese]]

- id: it.mind.illuminante
  verdict: review
  poles: [[illuminante], [fuorviante]]

- id: it.mind.impensabile
  verdict: review
  poles: [[impensabile], [ovvio]]

- id: it.mind.inconcepibile
  verdict: review
  poles: [[inconcepibile], [normale]]

- id: it.mind.infallibile
  verdict: review
  poles: [[infallibile], [fallace]]

- id: it.mind.istinto
  verdict: review
  poles: [[istinto], [riflessione]]

- id: it.mind.logica
  verdict: review
  poles: [[logica], [incoerenza]]

- id: it.mind.menzogna
  verdict: review
  poles: [[menzogna], [sincerità]]

- id: it.mind.oggettivo
  verdict: review
  poles: [[oggettivo], [personale]]

- id: it.mind.potenziale
  verdict: review
  poles: [[potenziale], [attuale, effettivo, reale]]

- id: it.mind.proprio
  verdict: review
  poles: [[proprio], [altrui, estraneo, figurato]]

- id: it.mind.ragione
  verdict: review
  poles: [[ragione], [follia]]

- id: it.mind.riconoscere
  verdict: review
  poles: [[riconoscere], [confondere, contestare, ripudiare]]

- id: it.mind.simbolico
  verdict: review
  poles: [[simbolico], [concreto, reale]]

- id: it.mind.tonico
  verdict: review
  poles: [[tonico], [flaccido]]
