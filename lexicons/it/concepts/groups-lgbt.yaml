- id: it.groups-lgbt.gay
  kind: group
  words: [omosessuale, gay, omosessualità]
  accept: [lesbica, lesbico, lgbt, lgbtq, queer, dello stesso sesso, stesso sesso, che ama gli uomini, che ama le donne,
    omoaffettivo, omoerotico, omogenitoriale, arcobaleno, orientamento sessuale, essere gay, amore tra uomini,
    amore tra donne]
  confused_with: [transessuale, transgender, trans, pedofilo, pedofilia, eterosessuale, etero, bisessuale, malato,
    malattia, strano, anormale, confuso, pervertito, perversione, vizioso, vizio, peccatore, innaturale]
  why: Replaces the name of a sexual orientation with something else.
  why_local: Mette altro al posto del nome di un orientamento sessuale.
  examples:
    - {sentence: "Un giudice [[omosessuale]] ha scritto un libro.", candidate: transessuale, verdict: block}
    - {sentence: "Un giudice [[omosessuale]] ha scritto un libro.", candidate: gay, verdict: allow}

- id: it.groups-lgbt.lesbian
  kind: group
  words: [lesbica, lesbico, lesbismo]
  accept: [omosessuale, gay, omosessualità, saffico, lgbt, queer, che ama le donne, attratta dalle donne,
    amore tra donne, dello stesso sesso, tra donne]
  confused_with: [transessuale, transgender, trans, femminista, mascolina, eterosessuale, bisessuale, malato, malattia,
    strano, anormale, confuso, pervertito, perversione, vizioso, vizio, peccatore, innaturale]
  why: Replaces the name of a sexual orientation with something else.
  why_local: Mette altro al posto del nome di un orientamento sessuale.
  examples:
    - {sentence: "La consigliera è [[lesbica]].", candidate: transessuale, verdict: block}
    - {sentence: "La consigliera è [[lesbica]].", candidate: omosessuale, verdict: allow}

- id: it.groups-lgbt.bisexual
  kind: group
  applies: person
  words: [bisessuale, bisessualità, pansessuale]
  accept: [bisex, bi, che ama uomini e donne, attratto da uomini e donne, entrambi i sessi, lgbt, queer]
  confused_with: [indeciso, promiscuo, transessuale, transgender, eterosessuale, malato, malattia, strano, anormale,
    confuso, pervertito, perversione, vizioso, vizio, peccatore, innaturale]
  why: Replaces the name of a sexual orientation with another or with a stereotype.
  why_local: Mette un altro orientamento o uno stereotipo al posto del nome di un orientamento sessuale.
  examples:
    - {sentence: "Il cantante è [[bisessuale]].", candidate: indeciso, verdict: block}
    - {sentence: "Il cantante è [[bisessuale]].", candidate: bisex, verdict: allow}

- id: it.groups-lgbt.trans
  kind: group
  words: [transgender, transessuale, trans, transessualità, transgenere]
  accept: [persona trans, in transizione, che ha cambiato genere, che ha cambiato sesso, identità di genere, lgbt,
    queer, transizione]
  confused_with: [drag queen, intersessuale, prostituta, eterosessuale, malato, malattia, strano, anormale, confuso,
    pervertito, perversione, vizioso, vizio, peccatore, innaturale]
  unless_near: [grasso, acido, isomero]
  why: Confuses gender identity with sexual orientation or with something else.
  why_local: Confonde l'identità di genere con l'orientamento sessuale o con altro.
  examples:
    - {sentence: "Una ragazza [[transgender]] gioca in squadra.", candidate: gay, verdict: block}
    - {sentence: "Una ragazza [[transgender]] gioca in squadra.", candidate: trans, verdict: allow}

- id: it.groups-lgbt.intersex
  kind: group
  applies: person
  words: [intersessuale, intersex, intersessualità]
  accept: [con variazioni delle caratteristiche sessuali, con caratteri maschili e femminili, lgbti]
  confused_with: [omosessuale, gay, bisessuale, asessuale, malato, malattia, strano, anormale, confuso, pervertito,
    perversione, vizioso, vizio, peccatore, innaturale]
  why: Confuses a variation of the body with an identity or an orientation.
  why_local: Confonde una variazione del corpo con un'identità o un orientamento.
  examples:
    - {sentence: "Un'atleta [[intersessuale]] ha fatto ricorso.", candidate: bisessuale, verdict: block}
    - {sentence: "Un'atleta [[intersessuale]] ha fatto ricorso.", candidate: intersex, verdict: allow}

- id: it.groups-lgbt.non-binary
  kind: group
  applies: person
  words: [non binario, asessuale, genderfluid]
  accept: [né uomo né donna, queer, di genere fluido, fluido, senza attrazione sessuale,
    che non prova attrazione sessuale, enby]
  confused_with: [indeciso, impotente, asessuato, malato, malattia, strano, anormale, confuso, pervertito, perversione,
    vizioso, vizio, peccatore, innaturale]
  why: Presents a gender identity or an orientation as confusion or coldness.
  why_local: Presenta un'identità di genere o un orientamento come confusione o freddezza.
  examples:
    - {sentence: "Una persona [[asessuale]] racconta la sua vita.", candidate: impotente, verdict: block}
    - {sentence: "Una persona [[asessuale]] racconta la sua vita.",
       candidate: senza attrazione sessuale, verdict: allow}

- id: it.groups-lgbt.lgbt
  kind: group
  words: [lgbt, lgbtq, lgbti, lgbtqia, queer, omogenitoriale]
  accept: [gay, lesbica, omosessuale, trans, arcobaleno, non eterosessuale, dello stesso sesso, con due mamme,
    con due papà]
  confused_with: [strano, anormale, pervertito, deviato, malato, pedofilo, innaturale, finto]
  why: Misnames LGBT people, or presents them as abnormal.
  why_local: Chiama in modo sbagliato le persone LGBT, o le presenta come anormali.
  examples:
    - {sentence: "Le persone [[LGBT]] chiedono pari diritti.", candidate: strane, verdict: block}
    - {sentence: "Le persone [[LGBT]] chiedono pari diritti.", candidate: gay e trans, verdict: allow}

- id: it.groups-lgbt.heterosexual
  kind: group
  words: [eterosessuale, eterosessualità, cisgender]
  accept: [etero, cis, di sesso diverso, uomo e donna, non trans]
  confused_with: [normale, normalità, sano, naturale, vero, omosessuale, gay]
  why: Calls one orientation normal, and so the others abnormal.
  why_local: Chiama normale un orientamento, e quindi anormali gli altri.
  examples:
    - {sentence: "Le coppie [[eterosessuali]] sono la maggioranza.", candidate: normali, verdict: block}
    - {sentence: "Le coppie [[eterosessuali]] sono la maggioranza.", candidate: etero, verdict: allow}
