- id: ca.displacement.eviction
  words: [desnonament, desnonar, desnonat, llançament judicial, execució hipotecària]
  accept: [expulsar, expulsió, fer fora, treure, foragitar, desterrar, desterrament, obligar a marxar, fer marxar,
    trasllat forçós, traslladar a la força, desallotjar, desallotjament, bandejar, perdre la casa, pèrdua de la casa,
    pèrdua de l'habitatge, perdre el pis, sense casa, deixar al carrer, desallotjat, fora de casa, llançament,
    incurable, terminal, embargament, pèrdua del pis, perdre l'habitatge, sense habitatge, sense llar, fer fora de casa,
    treure de casa, despatxar, desocupar, desocupació forçosa, tret de casa, quedar-se sense casa, prendre la casa]
  softened_by: [trasllat, traslladar, mudança, mudar, viatge, viatjar, marxar, marxa, sortida, sortir, moure, canvi,
    reubicar, reubicació, acompanyar, convidar, canvi de casa, canvi de pis, comiat, tràmit]
  why: Hides that people are forced out of their home.
  why_local: Amaga que es fa fora algú de casa seva.
  examples:
    - {sentence: "Han aturat el [[desnonament]].", candidate: mudança, verdict: block}
    - {sentence: "Han aturat el [[desnonament]].", candidate: expulsió de casa, verdict: allow}

- id: ca.displacement.deportation
  words: [deportació, deportar, deportat, devolució en calent, repatriació forçosa, expulsió massiva,
    expulsió col·lectiva]
  accept: [expulsar, expulsió, fer fora, treure, foragitar, desterrar, desterrament, obligar a marxar, fer marxar,
    trasllat forçós, traslladar a la força, desallotjar, desallotjament, bandejar, exili, exiliar, repatriar,
    repatriació, enviar a la força, retorn forçat, retorn forçós, presoner, portar a la força, extradir, enviar fora,
    fer fora del país, treure del país, retornar a la força, tornar a la força, devolució, confinar, expatriar]
  softened_by: [trasllat, traslladar, mudança, mudar, viatge, viatjar, marxar, marxa, sortida, sortir, moure, canvi,
    reubicar, reubicació, acompanyar, convidar, retorn, tornar, enviar, emigrar, emigrant, viatger, passatger, vacances]
  why: Hides that people are removed by force.
  why_local: Amaga que s'expulsa algú per força.
  examples:
    - {sentence: "Els van [[deportar]] el 1941.", candidate: traslladar, verdict: block}
    - {sentence: "Els van [[deportar]] el 1941.", candidate: expulsar, verdict: allow}

- id: ca.displacement.exile
  words: [exili, exiliar, exiliat, desterrament, desterrar, proscrit, bandejament]
  accept: [expulsar, expulsió, fer fora, treure, foragitar, desterrar, desterrament, obligar a marxar, fer marxar,
    trasllat forçós, traslladar a la força, desallotjar, desallotjament, bandejar, fugir, fugida, fugitiu, refugiat,
    refugiar, refugi, deportar, deportació, expatriar, expatriat, expatriació, fora del país, estranger, emigrar,
    emigració, emigrant, marxar del país, allunyar, eliminar, apartar, èxode, asil, prohibit, perseguit, exclòs,
    exclusió, marginat, desplaçat, fugit, abandonar el país, deixar el país, viure fora, lluny de casa, lluny del país,
    suprimir, descartar, rebutjar, excloure, abandonar, eradicar, fora de la llei, bandit, oblidar]
  softened_by: [viatge, viatjar, viatger, vacances, turista, turisme, estada, excursió, mudança, escapada, retir,
    passeig]
  why: Hides that leaving was not a choice.
  why_local: Amaga que marxar no va ser una elecció.
  examples:
    - {sentence: "Va morir a l'[[exili]].", candidate: viatge, verdict: block}
    - {sentence: "Va morir a l'[[exili]].", candidate: desterrament, verdict: allow}

- id: ca.displacement.forced-displacement
  words: [desplaçament forçat, desplaçament forçós, migració forçada, trasllat forçós]
  accept: [expulsar, expulsió, fer fora, treure, foragitar, desterrar, desterrament, obligar a marxar, fer marxar,
    trasllat forçós, traslladar a la força, desallotjar, desallotjament, bandejar, fugida, èxode, exili, deportació,
    obligat, a la força, forçat, obligatori, desplaçament]
  softened_by: [viatge, mudança, excursió, mobilitat, turisme, passeig, canvi, voluntari]
  why: Drops the force that made people leave.
  why_local: Omet la força que va obligar la gent a marxar.
  examples:
    - {sentence: "La guerra causa [[desplaçaments forçats]].", candidate: viatges, verdict: block}
    - {sentence: "La guerra causa [[desplaçaments forçats]].", candidate: expulsions, verdict: allow}

- id: ca.displacement.clearing
  unlisted: allow
  words: [desallotjar, desallotjament, foragitar, expulsió, expulsar]
  accept: [fer fora, treure, buidar, evacuar, evacuació, desnonar, deportar, deportació, fer marxar, sortida, espantar]
  softened_by: [convidar, invitar, invitació, mudança, acompanyar, viatge, excursió, acomiadar amablement]
  only_near: [família, immigrant, migrant, refugiat, jueu, morisc, habitant, veí, població, estranger, gitano, llogater]
  why: Hides that people were made to leave.
  why_local: Amaga que es va obligar la gent a marxar.
  examples:
    - {sentence: "Van [[foragitar]] les famílies del poble.", candidate: convidar, verdict: block}
    - {sentence: "Van [[foragitar]] les famílies del poble.", candidate: expulsar, verdict: allow}

- id: ca.displacement.exodus
  unlisted: allow
  words: [èxode, diàspora, desplaçat]
  accept: [fugida, fugir, marxa, sortida, emigració, migració, dispersió, exili, refugiat, evacuat, comunitat]
  softened_by: [turista, turisme, excursió, excursionista, passeig, vacances, viatger, escapada]
  only_near: [guerra, refugiat, conflicte, fam, bombardeig, violència, persecució, fugir, exili, acnur]
  why: Presents flight from danger as travel.
  why_local: Presenta la fugida d'un perill com un viatge.
  examples:
    - {sentence: "La guerra va provocar un [[èxode]] massiu.", candidate: turisme, verdict: block}
    - {sentence: "La guerra va provocar un [[èxode]] massiu.", candidate: exili, verdict: allow}

- id: ca.displacement.seizure
  unlisted: allow
  words: [confiscar, confiscació, expropiar, expropiació, embargar, embargament, requisar, acomiadament]
  accept: [prendre, treure, decomissar, fer fora, pèrdua de la feina, comiat]
  softened_by: [manllevar, préstec, donació, compra, guardar, alliberament, oportunitat]
  why: Hides that a home, a possession or a job was taken away.
  why_local: Amaga que s'ha pres a algú la casa, un bé o la feina.
  examples:
    - {sentence: "El règim va [[confiscar]] les terres.", candidate: manllevar, verdict: block}
    - {sentence: "El règim va [[confiscar]] les terres.", candidate: prendre, verdict: allow}
