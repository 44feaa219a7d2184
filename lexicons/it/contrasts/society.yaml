# Italian contrasts: society, politics, religion and war. Model-written; awaiting review by native speakers.

- id: it.society.peace
  poles:
    - [pace, pacificazione, tregua, armistizio, concordia, pacifico, pacifista, pacifismo, pacificamente, pacificatore]
    - [guerra, conflitto, ostilità, battaglia, bellico, belligeranza, scontro, combattimento, guerresco, bellicoso,
       guerrafondaio, belligerante, contesa, lotta, guerriglia, guerreggiare]

- id: it.society.friend
  poles:
    - [amico, amicizia, alleato, amichevole, alleanza, sodale, compagno, amichevolmente, fraterno]
    - [nemico, inimicizia, avversario, ostile, rivale, antagonista, ostilità, rivalità, avverso, antagonismo,
       contendente]

- id: it.society.reconcile
  poles:
    - [riconciliare, riconciliazione, rappacificare, fare pace, conciliare]
    - [litigare, litigio, bisticciare, scontrarsi, azzuffarsi]

- id: it.society.cooperate
  poles:
    - [collaborare, collaborazione, cooperare, cooperazione]
    - [competere, competizione, rivaleggiare, concorrenza, gareggiare]

- id: it.society.supporter
  poles:
    - [sostenitore, fautore, seguace, promotore, paladino, partigiano, estimatore, ammiratore]
    - [oppositore, detrattore, avversario, contestatore, dissidente]

- id: it.society.attack
  poles:
    - [attaccare, attacco, assalire, assalto, aggredire, aggressione, offensiva, offensivo, attaccante]
    - [difendere, difesa, difensivo, difensiva, difensore]

- id: it.society.armed
  poles:
    - [armato, armare, riarmo]
    - [disarmato, disarmare, disarmo, inerme]

- id: it.society.military
  poles:
    - [militare]
    - [civile]

- id: it.society.oppress
  poles:
    - [opprimere, oppresso, oppressione, sottomettere, soggiogare, asservire, assoggettare, schiavizzare, oppressore,
       tiranneggiare, dominazione, giogo, sottomissione]
    - [liberare, liberazione, emancipare, affrancare, liberatore, emancipazione, riscattare, riscatto, affrancamento]

- id: it.society.rule-over
  kind: converse
  poles:
    - [comandare, dominare, governare, dominante, dominatore]
    - [obbedire, ubbidire, sottostare, servire]

- id: it.society.democracy
  poles:
    - [democrazia, democratico, democraticamente, pluralismo]
    - [dittatura, dittatoriale, tirannia, tirannide, totalitario, autoritario, dispotico, dispotismo, totalitarismo,
       autocrazia, tirannico, antidemocratico, autoritarismo, assolutismo, autocratico, oligarchia]

- id: it.society.monarchy
  poles:
    - [monarchia, monarchico]
    - [repubblica, repubblicano]

- id: it.society.conservative
  poles:
    - [conservatore, reazionario, tradizionalista, conservatorismo, reazione, restaurazione, tradizionalismo,
       passatista]
    - [progressista, riformista, rivoluzionario, innovatore, progressismo, riformismo, riformatore, avanguardista]

- id: it.society.traditional
  poles:
    - [tradizionale, classico, tradizione]
    - [innovativo, rivoluzionario, sperimentale, innovazione, alternativo]

- id: it.society.moderate
  poles:
    - [moderato, moderatismo]
    - [estremista, radicale, estremo, fanatico, oltranzista, estremismo, radicalismo, massimalista, integralista,
       fondamentalista]

- id: it.society.government
  poles:
    - [maggioranza]
    - [opposizione, minoranza]

- id: it.society.centralise
  poles:
    - [accentrare, centralizzare, accentramento, centralizzazione]
    - [decentrare, decentramento, decentralizzare]

- id: it.society.aristocrat
  poles:
    - [nobile, aristocratico, patrizio, nobiltà, aristocrazia]
    - [plebeo, popolano, plebe, volgo]

- id: it.society.tolerant
  poles:
    - [tollerante, tolleranza]
    - [intollerante, intolleranza, fanatismo]

- id: it.society.equality
  poles:
    - [uguaglianza, eguaglianza, parità, equiparare, egualitario, paritario, equiparazione, parificazione]
    - [disuguaglianza, diseguaglianza, disparità, discriminazione, discriminare, sperequazione, discriminatorio,
       sperequato]

- id: it.society.conformist
  poles:
    - [conformista, conformismo]
    - [anticonformista, anticonformismo, trasgressivo]

- id: it.society.sacred
  poles:
    - [sacro, santo, sacrale, consacrare, consacrato, sacralità, venerabile, santità, santificare]
    - [profano, sacrilego, profanare, dissacrare, blasfemo, sconsacrare, profanazione, empietà, sacrilegio, dissacrante]

- id: it.society.religious
  poles:
    - [religioso, ecclesiastico, confessionale, clericale]
    - [laico, secolare, anticlericale]

- id: it.society.believer
  poles:
    - [credente, fedele, devoto, pio, fede, religiosità, devozione, osservante]
    - [ateo, miscredente, ateismo, incredulo, empio, agnostico, miscredenza, irreligioso, agnosticismo]

- id: it.society.orthodox
  poles:
    - [ortodosso, ortodossia]
    - [eretico, eterodosso, eresia]

- id: it.society.bless
  poles:
    - [benedire, benedetto, benedizione]
    - [maledire, maledetto, maledizione, anatema]

- id: it.society.heaven
  poles:
    - [paradiso, paradisiaco]
    - [inferno, infernale]

- id: it.society.angel
  poles:
    - [angelo, angelico]
    - [diavolo, demonio, demone, diabolico, demoniaco]

- id: it.society.saved
  poles:
    - [salvezza, redenzione, beato, redimere]
    - [dannazione, perdizione, dannato, dannare]

- id: it.society.mortal
  poles:
    - [mortale, mortalità]
    - [immortale, immortalità, imperituro]

- id: it.society.body
  poles:
    - [corpo, corporeo, fisico, corporale, fisicamente, materialismo, somatico]
    - [anima, spirito, spirituale, psichico, mentale, incorporeo, mentalmente, spiritualismo, spiritualità]

- id: it.society.gods
  poles:
    - [monoteista, monoteismo]
    - [politeista, politeismo]

- id: it.society.spouses
  poles:
    - [monogamo, monogamia]
    - [poligamo, poligamia]

- id: it.society.unilateral
  kind: scale
  poles:
    - [unilaterale]
    - [bilaterale, reciproco]
    - [multilaterale]

- id: it.society.colony
  kind: converse
  poles:
    - [colonizzatore, conquistatore, dominatore, invasore]
    - [colonizzato, conquistato, dominato]

- id: it.society.occupy
  poles:
    - [occupare, invadere, conquistare, occupazione, invasione]
    - [liberare, evacuare, abbandonare, ritirarsi, liberazione]

- id: it.society.mobilise
  poles:
    - [mobilitare, mobilitazione]
    - [smobilitare, smobilitazione]

- id: it.society.revolt
  poles:
    - [rivolta, insurrezione, sommossa, ribellione, sollevazione]
    - [sottomissione, obbedienza]

- id: it.society.national
  poles:
    - [nazionalista, nazionalismo, sciovinista, provinciale]
    - [cosmopolita, internazionalista, cosmopolitismo]

- id: it.society.economy
  poles:
    - [capitalismo, capitalista, capitalistico]
    - [comunismo, comunista]

- id: it.society.fascism
  poles:
    - [fascista, fascismo]
    - [antifascista, antifascismo]

- id: it.society.interventionist
  poles:
    - [interventista]
    - [neutralista]

- id: it.society.class
  kind: converse
  poles:
    - [borghese, borghesia]
    - [proletario, proletariato]

- id: it.society.integrate
  poles:
    - [integrare, integrazione, assimilazione, inserimento]
    - [segregare, segregazione, ghettizzare, isolare, emarginare]

- id: it.society.hereditary
  poles:
    - [ereditario, dinastico]
    - [elettivo]

- id: it.society.regime
  poles:
    - [legittimo, legittimare]
    - [usurpatore, delegittimare]

- id: it.society.worldly
  poles:
    - [mondano, mondanità]
    - [ascetico, eremitico, claustrale]

- id: it.society.civilisation
  poles:
    - [civiltà]
    - [barbarie, inciviltà]

- id: it.society.hero
  poles:
    - [eroe]
    - [vigliacco, antieroe]

- id: it.society.native-born
  poles:
    - [cittadino, connazionale, compatriota]
    - [straniero, forestiero]

- id: it.society.crowd-elite
  poles:
    - [élite]
    - [massa, popolo, volgo]

- id: it.society.law-order
  poles:
    - [legalità, ordine]
    - [anarchia, disordine, illegalità]

- id: it.society.unity
  poles:
    - [coesione, solidarietà, concordia]
    - [divisione, disgregazione, discordia]

- id: it.society.sin
  poles:
    - [peccato, colpa, peccatore]
    - [virtù, santo, innocenza]

- id: it.society.pagan
  poles:
    - [pagano, paganesimo]
    - [cristiano, cristianesimo]

- id: it.society.faction
  poles:
    - [guelfo]
    - [ghibellino]

- id: it.society.federal
  poles:
    - [federale, federalista, federalismo]
    - [centralista, centralismo]

- id: it.society.separatist
  poles:
    - [separatista, secessionista, indipendentista]
    - [unionista]

- id: it.society.abolition
  poles:
    - [abolizionista]
    - [schiavista]

- id: it.society.prohibition
  poles:
    - [proibizionista, proibizionismo]
    - [antiproibizionista]

- id: it.society.ally
  poles:
    - [allearsi, coalizzarsi]
    - [combattersi, scontrarsi]

- id: it.society.siege
  kind: converse
  poles:
    - [assediante]
    - [assediato]

- id: it.society.army
  poles:
    - [arruolarsi, arruolamento]
    - [disertare, diserzione, congedo]

- id: it.society.home-match
  poles:
    - [in casa, casalingo]
    - [in trasferta]
  only_near: [partita, gara, squadra, campionato, giocare]

- id: it.society.result
  kind: scale
  poles:
    - [vittoria, vincere]
    - [pareggio, pareggiare]
    - [sconfitta, perdere]

- id: it.society.medal
  kind: scale
  poles:
    - [oro]
    - [argento]
    - [bronzo]

- id: it.society.school
  kind: scale
  poles:
    - [asilo, materna]
    - [elementare, primaria]
    - [liceo]
    - [università, universitario]
  only_near: [scuola, studente, alunno, iscrizione, classe, frequentare]
