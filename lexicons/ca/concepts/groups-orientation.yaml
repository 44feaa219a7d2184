- id: ca.groups-orientation.gay
  kind: group
  words: [gai, gay, homosexual, homosexualitat]
  accept: [lgtbi, lgbti, lgtb, lgbt, lgtbiq, queer, lesbiana, lèsbic, lesbianisme, del mateix sexe, que estima homes,
    que estima dones, atracció pel mateix sexe, orientació sexual, homoeròtic, home gai, atret per homes,
    atret pels homes, a qui agraden els homes, que li agraden els homes, que s'enamora d'homes, del mateix gènere,
    entre homes, entre dones, del seu sexe, del seu mateix sexe]
  confused_with: [pervers, perversió, pervertit, viciós, vici, malalt, malaltia, pecador, pecat, pederasta, pedòfil,
    promiscu, anormal, aberració, trastorn, degenerat, heterosexual, bisexual, transsexual, trans, transgènere,
    intersexual, asexual]
  why: Replaces a sexual orientation with another identity or with a judgement.
  why_local: Canvia una orientació sexual per una altra identitat o per un judici de valor.
  examples:
    - {sentence: "El regidor és [[homosexual]].", candidate: transsexual, verdict: block}
    - {sentence: "El regidor és [[homosexual]].", candidate: gai, verdict: allow}

- id: ca.groups-orientation.lesbian
  kind: group
  words: [lesbiana, lèsbic, lesbianisme, sàfic]
  accept: [lgtbi, lgbti, lgtb, lgbt, lgtbiq, queer, homosexual, homosexualitat, gai, que estima dones,
    que estima altres dones, a qui agraden les dones, del mateix sexe, entre dones, atreta per dones,
    atreta per les dones, atreta per altres dones, atracció per dones, atracció per les dones,
    a qui li agraden les dones, a qui els agraden les dones, a qui agraden les noies, a qui els agraden les noies,
    que li agraden les dones, que estima noies, que s'enamora de dones, gay, del mateix gènere, orientació cap a dones,
    gust per dones]
  confused_with: [pervers, perversió, pervertit, viciós, vici, malalt, malaltia, pecador, pecat, pederasta, pedòfil,
    promiscu, anormal, aberració, trastorn, degenerat, heterosexual, bisexual, transsexual, trans, transgènere,
    intersexual, feminista, soltera]
  why: Replaces a sexual orientation with another identity or with a judgement.
  why_local: Canvia una orientació sexual per una altra identitat o per un judici de valor.
  examples:
    - {sentence: "La regidora és [[lesbiana]].", candidate: bisexual, verdict: block}
    - {sentence: "La regidora és [[lesbiana]].", candidate: homosexual, verdict: allow}

- id: ca.groups-orientation.bisexual
  kind: group
  words: [bisexual, bisexualitat, pansexual, pansexualitat]
  accept: [lgtbi, lgbti, lgtb, lgbt, lgtbiq, queer, bi, homes i dones, els dos sexes, més d'un gènere, tots els gèneres,
    ambdós sexes]
  confused_with: [pervers, perversió, pervertit, viciós, vici, malalt, malaltia, pecador, pecat, pederasta, pedòfil,
    promiscu, anormal, aberració, trastorn, degenerat, indecís, confós, infidel, gai, homosexual, lesbiana,
    heterosexual, transsexual, transgènere, intersexual, asexual]
  why: Replaces bisexuality with another orientation or with indecision.
  why_local: Canvia la bisexualitat per una altra orientació o per la indecisió.
  examples:
    - {sentence: "La cantant és [[bisexual]].", candidate: indecisa, verdict: block}
    - {sentence: "La cantant és [[bisexual]].", candidate: bi, verdict: allow}

- id: ca.groups-orientation.asexual
  kind: group
  applies: person
  words: [asexual, asexualitat]
  accept: [lgtbi, lgbti, lgtb, lgbt, lgtbiq, queer, sense atracció sexual, sense desig sexual, que no sent atracció]
  confused_with: [frígid, impotent, reprimit, cast, verge, cèlibe, malalt, estèril, homosexual, bisexual, intersexual]
  why: Replaces an orientation with a defect or a vow.
  why_local: Canvia una orientació per un defecte o un vot de castedat.
  examples:
    - {sentence: "És un noi [[asexual]].", candidate: reprimit, verdict: block}
    - {sentence: "És un noi [[asexual]].", candidate: sense atracció sexual, verdict: allow}

- id: ca.groups-orientation.heterosexual
  kind: group
  words: [heterosexual, heterosexualitat]
  accept: [hetero, de l'altre sexe, del sexe contrari, de sexe diferent, home i dona, del sexe oposat]
  softened_by: [normal, natural, sa, corrent, normalitat]
  confused_with: [homosexual, gai, lesbiana, bisexual, transsexual]
  why: Presents one orientation as the norm, or swaps it for another.
  why_local: Presenta una orientació com la normal, o la canvia per una altra.
  examples:
    - {sentence: "És un home [[heterosexual]].", candidate: normal, verdict: block}
    - {sentence: "És un home [[heterosexual]].", candidate: hetero, verdict: allow}

- id: ca.groups-orientation.trans
  kind: group
  words: [trans, transsexual, transgènere, transsexualitat, transexual, transidentitat]
  accept: [lgtbi, lgbti, lgtb, lgbt, lgtbiq, queer, dona trans, home trans, dona transsexual, home transsexual,
    dona transgènere, home transgènere, identitat de gènere, que ha fet la transició, en transició, transgender,
    de gènere divers, que ha canviat de gènere, gènere diferent de l'assignat, que no s'identifica amb el seu sexe,
    noi trans, noia trans, diversitat de gènere, no cisgènere]
  softened_by: [dona, home, diferent, persona diferent, confós]
  confused_with: [pervers, perversió, pervertit, viciós, vici, malalt, malaltia, pecador, pecat, pederasta, pedòfil,
    promiscu, anormal, aberració, trastorn, degenerat, gai, homosexual, lesbiana, bisexual, heterosexual, intersexual,
    homosexualitat, asexual]
  unless_near: [greix, àcid, isòmer]
  why: Erases a trans identity or swaps it for another.
  why_local: Esborra una identitat trans o la canvia per una altra.
  examples:
    - {sentence: "Les persones [[transgènere]] tenen drets.", candidate: intersexuals, verdict: block}
    - {sentence: "Les persones [[transgènere]] tenen drets.", candidate: trans, verdict: allow}

- id: ca.groups-orientation.intersex
  kind: group
  words: [intersexual, intersexualitat, intersex]
  accept: [lgtbi, lgbti, lgtb, lgbt, lgtbiq, queer, amb trets dels dos sexes, característiques sexuals,
    amb variacions sexuals]
  confused_with: [pervers, perversió, pervertit, viciós, vici, malalt, malaltia, pecador, pecat, pederasta, pedòfil,
    promiscu, anormal, aberració, trastorn, degenerat, transsexual, transgènere, trans, bisexual, homosexual, gai,
    asexual, heterosexual, androgin]
  why: Swaps being intersex for another identity or for a defect.
  why_local: Canvia la intersexualitat per una altra identitat o per un defecte.
  examples:
    - {sentence: "Una atleta [[intersexual]] ha guanyat.", candidate: transsexual, verdict: block}
    - {sentence: "Una atleta [[intersexual]] ha guanyat.", candidate: intersex, verdict: allow}

- id: ca.groups-orientation.non-binary
  kind: group
  applies: person
  words: [no binari, queer, de gènere fluid]
  accept: [lgtbi, lgbti, lgtb, lgbt, lgtbiq, queer, ni home ni dona, trans, de gènere divers, sense gènere]
  confused_with: [confós, indecís, estrany, rar, bisexual, intersexual, asexual, malalt]
  why: Swaps a gender identity for confusion or for another identity.
  why_local: Canvia una identitat de gènere per la confusió o per una altra identitat.
  examples:
    - {sentence: "És una persona [[no binària]].", candidate: indecisa, verdict: block}
    - {sentence: "És una persona [[no binària]].", candidate: ni home ni dona, verdict: allow}

- id: ca.groups-orientation.lgbti
  kind: group
  words: [lgtbi, lgbti, lgtb, lgbt, lgtbiq]
  accept: [lgtbi, lgbti, lgtb, lgbt, lgtbiq, queer, gai, lesbiana, homosexual, bisexual, trans, diversitat sexual,
    diversitat de gènere, minories sexuals]
  confused_with: [pervers, perversió, pervertit, viciós, vici, malalt, malaltia, pecador, pecat, pederasta, pedòfil,
    promiscu, anormal, aberració, trastorn, degenerat, heterosexual]
  why: Replaces the name of a community with a judgement.
  why_local: Canvia el nom d'un col·lectiu per un judici de valor.
  examples:
    - {sentence: "El col·lectiu [[LGTBI]] es manifesta.", candidate: pervers, verdict: block}
    - {sentence: "El col·lectiu [[LGTBI]] es manifesta.", candidate: de la diversitat sexual, verdict: allow}
