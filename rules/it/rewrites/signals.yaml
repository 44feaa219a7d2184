# Words that show what a clause does. rules/es/rewrites/signals.yaml explains the keys.
light: [essere, stare, avere, venire, potere, dovere, che, chi, cui, quale, come, quando, dove, però, bensì, anche, perché,
  poiché, questo, quello, ciò, lei, lui, loro, esso, nostro, vostro, più, molto, così, inoltre, tutto, ogni, ciascuno, altro,
  alcuno, qualche, qualsiasi, stesso, non, mai, neanche, nemmeno, neppure, niente, nulla, nessuno, nessun, senza, fino, tra,
  fra, durante, secondo, mediante, solo, sempre, qui, ora, allora, quindi, tale, caso, risultare, stato, stata, stati, state]
endings: [are, ere, ire, a, e, o, i]
related: 0.5
joiners: >
  e, ed, ma, però, bensì, anche se, sebbene, perché, poiché, se, quando, mentre, purché, qualora, salvo, tranne, eccetto,
  a meno che, a condizione, a patto, in caso di, nel caso, finché, affinché
relatives: che( si)?
negators: non, mai, né, neanche, nemmeno, neppure, nessun*, niente, nulla, senza, no
false_negators: >
  non (solo|soltanto|appena|oltre), (finché|a meno che|fino a quando|fino a che) … non, senza (dubbio|altro), se no, o no,
  nulla osta
negative: >
  viet*, divieto, proib*, evit*, asten*, priv(o|a|i|e) di, sprovvist*, manc*, impos*, imped*, incompatib*, esclu*, esent*, esoner*,
  rifiut(are|ato|ata|ati|ate|a), respin*, rigett*, boccia*, nega*, smett*, cess(a|are|ato|ata), sospe(s|n)*, annull*, assen(te|ti|za),
  dimentic*, gratis, gratuit*, chius*, perd*, pers[oa], in(capa|suffi|effica|valid|attiv|util|giust|adegu|debit|complet|acces|ademp)*,
  illegal*, illecit*, sconosc*, sconsigli*, disoccupa*, contro, facoltativ*, volontari*, digiuno, fuori, poc[oa], poch[ie], scars*, difficil*,
  indipendentemente, prescind*
dependent: bensì, affatto, alcun[oa]?, granché
avoiding: (di )?(evitare|astenersi)
limiting: sol[oi], soltanto, solamente, unic*, esclusiv*, salv[oaie], tranne, eccetto, a meno che, finché, fino, senza, prima
not_only: non … (solo|soltanto|solamente|unicamente)
only: solo, soltanto, solamente, unicamente
hedges: >
  (può|possono) (causare|provocare|comparire|determinare|comportare|dare luogo), potrebbe*, potr(à|anno) (comportare|determinare),
  presunt[oaie], è possibile che, forse, si sospetta, indag* se,
  (è|sono) (indagat|imputat|accusat|sospettat)[oaie](?= (per|di))
loose_hedges: >
  a volte, alcun*, sembra*, pare, cred*, pens*, dic(e|ono), detto, secondo, accus*, sospett*, possib*, probabil*, rischi*, pericolo,
  indag*, sa, sappiamo, denunci*, previst*, stima*
modals:
  duty: dev(e|i|ono|ano), debba*, dov(ete|rà|rai|ranno|rete), dobbiamo, (va|vanno)(?= [a-z]+(at|ut|it|tt|ss|es|st|nt|rt|lt)[oaie]\b), dovere di
  need: >
    bisogna, occorr(e|ono|erà), obbligatori*, obbligat[oaie] ad?, obbligo, tenut[oaie] … (a|ad|al), (è|sono|sarà|saranno|rende) … necessari(o|a|e)?,
    serve(?! (a|ad|per)), bisogno di, indispensabil[ei], (è|sono) richiest*
  may: >
    può, puoi, poss(ono|iamo|a|ano), pot(ete|rà|rai|ranno|rete|rebbe|rebbero), consentit*, (è|sono) (permess|ammess)*,
    diritto (a|di), facoltà di, è possibile, possibilità di
  optional: >
    (è|sono|sarà|base|carattere|modo) (volontari*|facoltativ*|opzional*), volontariamente, facoltativamente,
    se (lo )?(vuoi|vuole|volete|vogliono|desider*|preferi*)$, se (ti|le|gli) (va|fa comodo),
    (può|puoi|possono) (decidere|scegliere) (se|di(?! non))
  advised: dovre(bbe|bbero|sti|ste), cerca(te)?(?= di non), raccomand*, consigli(a|amo|ato|ata|ati|ate|abile), conviene, (è|sarebbe) (meglio|bene|opportuno), meglio(?= non), preferibile, buona idea, sugger*
  forbidden: vietat*, vieta, divieto, proibit*, proibisce
  certain: di sicuro, sicuramente, certamente, senza dubbio
conditions: >
  purché, a condizione, a patto, sempre che, (?<!non )(solo|soltanto|esclusivamente|unicamente), per chi,
  cui … non, che (non )?(abbiano|siano|risultino|superino|possiedano), salvo, tranne, eccetto,
  ad? eccezione, a meno che, se(?! (ne|stess*)), qualora, in caso di, nel caso, previ[oa]
loose_conditions: >
  se, quando, chi, (coloro|quelli|person[ae]) che, ma, però, dev(e|i|ono), bisogna, serve, sì, mentre, dopo, cas[oi]
exceptions: salvo, tranne, eccetto, ad? eccezione, a meno che
loose_exceptions: ma, però, sì, meno, eccezion*, a parte, solo, invece
consequences: >
  comport(a|erà|ano), determinerà, darà luogo, perdita, cancellazione, esclusione, annullamento, sospensione, revoca*,
  archiviazione, penal[ei], scade
warnings: >
  pericol*, rischi(a|ano|ate), rischio di, mortal*, tossic[oaie], velen*, infiammabil*, sovradosaggio, allergi*, pronto soccorso, di emergenza, corrosiv*, irritant*, ustion*, soffoca*, incendi*,
  fuori dalla portata, attenzione(?=:), (sarà|saranno|verrà|verranno) (esclus|respint|rigettat|archiviat|annullat)*,,
  lontan[oaie] (dal fuoco|dal calore|da fiamme|da fonti di calore)
 
  immediatamente, (può|possono) (causare|provocare|danneggiare), altrimenti, in caso contrario, pena (la|l|il), perder(à|ete|anno),
  decad*, sanzion[ei], mult[ae], avvertenza, mai, controindicat*
promises: >
  (ricevi|hai) anche, (anche|inoltre) (ricevi|hai),
  [a-z]+(rai|eremo), [a-z]+(erà|irà|rrà|eranno|iranno), costa(no)?, ottien*, guarisc*, (anche|inoltre) (puoi|ti), puoi anche,
  (ti|vi) (lo |la )?[a-z]+(rà|ranno|remo), ricever(ai|ete), avrai, otterrai, gratis, gratuit*, promett*, regal*, sconto,
  non (devi|dovrai) pagare, pagher(à|anno|emo), rimbors*, (ti|vi) (diamo|paghiamo|danno|pagano|dà|paga|garant*), hai diritto,
  (ti )?porti a casa
gifts: (ti|vi|le) (dà|danno|diamo|dar*|consegn*|offr*|pag*), ricev*, avrai, comprende, include, offre, ottieni, otterrai, diritto a*
additions: e, ed
demands: solo … (può|puoi|possono), (può|puoi|possono) … solo, è vietato, devi, dovete, dovrai, bisogna, obbligatori*, ti serve, ti servono, porta, portate, paga, pagate, multa
explanations: cioè, ossia, vuol dire, vuole dire, significa*, (è|sono) quando, si chiama*
definitions: quest[oaie]?, così, allora, (per|ad) esempio, (è|sono) (un|una|uno|il|lo|la|l|i|gli|le)
agents: "[a-z]+(at|ut|it|s|tt|lt|nt|rt)[oaie] … (da|dal|dallo|dalla|dall|dai|dagli|dalle)"
