# Italian antonyms by headword: feelings and attitudes. Model-written; awaiting review by native speakers.
# The second pole has the opposites of the first that no other entry gives, across all its senses.

- id: it.feeling.indifferente
  verdict: review
  poles: [[indifferente], [accorato, dedito]]

- id: it.feeling.biasimo
  verdict: review
  poles: [[biasimo], [adulazione, lauda]]

- id: it.feeling.affronto
  verdict: review
  poles: [[affronto], [cortesia]]

- id: it.feeling.calma
  verdict: review
  poles: [[calma], [allarme, tempesta]]

- id: it.feeling.elogio
  verdict: review
  poles: [[elogio], [ammonimento, lamentela]]

- id: it.feeling.animazione
  verdict: review
  poles: [[animazione], [calma, quiete]]

- id: it.feeling.calmo
  verdict: review
  poles: [[calmo], [apprensivo, impaziente]]

- id: it.feeling.sollievo
  verdict: review
  poles: [[sollievo], [assillo, fastidio]]

- id: it.feeling.attaccamento
  verdict: review
  poles: [[attaccamento], [distacco]]

- id: it.feeling.auspicabile
  verdict: review
  poles: [[auspicabile], [deprecabile]]

- id: it.feeling.avventuroso
  verdict: review
  poles: [[avventuroso], [prudente, tranquillo]]

- id: it.feeling.benevolenza
  verdict: review
  poles: [[benevolenza], [animosità, ostilità]]

- id: it.feeling.bramosia
  verdict: review
  poles: [[bramosia], [disgusto]]

- id: it.feeling.briga
  verdict: review
  poles: [[briga], [pace]]

- id: it.feeling.caldo
  verdict: review
  poles: [[caldo], [distaccato, indifferente]]

- id: it.feeling.cinico
  verdict: review
  poles: [[cinico], [idealista]]

- id: it.feeling.commosso
  verdict: review
  poles: [[commosso], [freddo]]

- id: it.feeling.comodo
  verdict: review
  poles: [[comodo], [stretto]]

- id: it.feeling.confidenza
  verdict: review
  poles: [[confidenza], [diffidenza, distacco]]

- id: it.feeling.confortare
  verdict: review
  poles: [[confortare], [abbattere]]

- id: it.feeling.considerazione
  verdict: review
  poles: [[considerazione], [disprezzo]]

- id: it.feeling.deprimente
  verdict: review
  poles: [[deprimente], [consolante, inebriante, stimolante]]

- id: it.feeling.deludente
  verdict: review
  poles: [[deludente], [entusiasmante]]

- id: it.feeling.demolire
  verdict: review
  poles: [[demolire], [esaltare]]

- id: it.feeling.desolante
  verdict: review
  poles: [[desolante], [confortante]]

- id: it.feeling.disinteresse
  verdict: review
  poles: [[disinteresse], [avidità, brama]]

- id: it.feeling.serio
  verdict: review
  poles: [[serio], [divertente, ilare, sorridente]]

- id: it.feeling.divertimento
  verdict: review
  poles: [[divertimento], [fatica]]

- id: it.feeling.doloroso
  verdict: review
  poles: [[doloroso], [piacevole]]

- id: it.feeling.drammatico
  verdict: review
  poles: [[drammatico], [sereno]]

- id: it.feeling.empatia
  verdict: review
  poles: [[empatia], [indifferenza]]

- id: it.feeling.esaltante
  verdict: review
  poles: [[esaltante], [avvilente, deprimente]]

- id: it.feeling.esaltazione
  verdict: review
  poles: [[esaltazione], [depressione]]

- id: it.feeling.ferire
  verdict: review
  poles: [[ferire], [consolare, curare, guarire]]

- id: it.feeling.fidente
  verdict: review
  poles: [[fidente], [diffidente]]

- id: it.feeling.frenesia
  verdict: review
  poles: [[frenesia], [flemma]]

- id: it.feeling.funebre
  verdict: review
  poles: [[funebre], [allegro]]

- id: it.feeling.geloso
  verdict: review
  poles: [[geloso], [fiducioso]]

- id: it.feeling.gradire
  verdict: review
  poles: [[gradire], [detestare]]

- id: it.feeling.idilliaco
  verdict: review
  poles: [[idilliaco], [burrascoso]]

- id: it.feeling.indignazione
  verdict: review
  poles: [[indignazione], [approvazione]]

- id: it.feeling.insostenibile
  verdict: review
  poles: [[insostenibile], [fondato]]

- id: it.feeling.invidia
  verdict: review
  poles: [[invidia], [ammirazione]]

- id: it.feeling.gioia
  verdict: review
  poles: [[gioia], [lutto, sciagura]]

- id: it.feeling.macabro
  verdict: review
  poles: [[macabro], [allegro, lieto]]

- id: it.feeling.macchiare
  verdict: review
  poles: [[macchiare], [onorare]]

- id: it.feeling.malessere
  verdict: review
  poles: [[malessere], [serenità]]

- id: it.feeling.motivato
  verdict: review
  poles: [[motivato], [svogliato]]

- id: it.feeling.orrore
  verdict: review
  poles: [[orrore], [attrazione, piacere]]

- id: it.feeling.rimpiangere
  verdict: review
  poles: [[rimpiangere], [dimenticare]]

- id: it.feeling.sconcertante
  verdict: review
  poles: [[sconcertante], [rassicurante]]

- id: it.feeling.spaventare
  verdict: review
  poles: [[spaventare], [incoraggiare]]

- id: it.feeling.tedio
  verdict: review
  poles: [[tedio], [interesse]]

- id: it.feeling.tensione
  verdict: review
  poles: [[tensione], [calma, rilassamento]]

- id: it.feeling.tragedia
  verdict: review
  poles: [[tragedia], [farsa, fortuna]]
