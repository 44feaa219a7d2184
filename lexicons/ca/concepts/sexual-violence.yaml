- id: ca.sexual-violence.rape
  words: [violació, violar, violador, estupre, violació en grup, violació múltiple, violació grupal, estuprar]
  accept: [violació, violar, violador, agressió sexual, agredir sexualment, agressor sexual, abús sexual,
    abusar sexualment, abusador sexual, violència sexual, atac sexual, atacar sexualment, assalt sexual, delicte sexual,
    delinqüent sexual, crim sexual, sexe forçat, sexe sense consentiment, relació sexual forçada, obligar a tenir sexe,
    obligar a tenir relacions sexuals, forçar, abusar, abús, obligar a fer sexe, forçar sexualment, forçar a tenir sexe,
    sexe a la força, sexe no consentit, relació no consentida, sense consentiment, penetració forçada,
    depredador sexual, delinqüent, criminal, forçar a tenir relacions sexuals, obligar a mantenir relacions sexuals,
    sexe sense permís]
  softened_by: [seduir, seducció, seductor, lligar, festejar, flirtejar, relació, relació sexual, sexe, amant, aventura,
    carícia, acariciar, tocar, estimar, enamorar, conquerir, molestar, intimitat, anar al llit, contacte, agressió,
    atac, posseir, deshonrar, ofendre, aprofitar, excés, incompliment, infracció, falta, trobada, orgia, festa,
    fer l'amor, ultratge, deshonra, abraçar, pretendent, faldiller, conqueridor]
  unless_near: [llei, norma, normativa, reglament, regla, dret, contracte, acord, tractat, pacte, treva, alto, codi,
    principi, constitució, estatut, legalitat, legislació, secret, intimitat, privacitat, privadesa, domicili,
    correspondència, espai, frontera, sobirania, seguretat, dada, protocol, ordre, resolució, condició, embargament,
    confinament, article, llibertat, patent, promesa, jurament, tomba, toc, sanció, límit, confidencialitat, compromís,
    precepte, obligació, prohibició, conveni, quarantena, ordenança]
  why: Hides that the sex was forced.
  why_local: Amaga que l'acte sexual va ser forçat.
  examples:
    - {sentence: "L'acusen de [[violar]] una noia.", candidate: seduir, verdict: block}
    - {sentence: "L'acusen de [[violar]] una noia.", candidate: agredir sexualment, verdict: allow}
    - {sentence: "És una [[violació]] del reglament.", candidate: infracció, verdict: allow}

- id: ca.sexual-violence.sexual-assault
  words: [agressió sexual, agredir sexualment, abús sexual, abusar sexualment, violència sexual, agressor sexual,
    abusador sexual, depredador sexual, submissió química, delicte sexual, delinqüent sexual, atac sexual,
    assalt sexual, coacció sexual, extorsió sexual, sextorsió]
  accept: [violació, violar, violador, agressió sexual, agredir sexualment, agressor sexual, abús sexual,
    abusar sexualment, abusador sexual, violència sexual, atac sexual, atacar sexualment, assalt sexual, delicte sexual,
    delinqüent sexual, crim sexual, sexe forçat, sexe sense consentiment, relació sexual forçada, obligar a tenir sexe,
    obligar a tenir relacions sexuals, agressió, agredir, abús, abusar, atac, atacar, violència, forçar, agressor,
    maltractament, de sexe, drogar, xantatge, criminal, delicte, crim, abusador, tocament, assetjament]
  softened_by: [seduir, seducció, seductor, lligar, festejar, flirtejar, relació, relació sexual, sexe, amant, aventura,
    carícia, acariciar, tocar, estimar, enamorar, conquerir, molestar, intimitat, anar al llit, contacte,
    conducta inapropiada, conducta inadequada, comportament inadequat, joc, excés, proposició, insinuació, moixaina,
    manyaga, afecte, atenció, relació íntima, trobada]
  why: Hides that the act was a sexual attack.
  why_local: Amaga que l'acte va ser una agressió sexual.
  examples:
    - {sentence: "Va denunciar un [[abús sexual]].", candidate: relació, verdict: block}
    - {sentence: "Va denunciar un [[abús sexual]].", candidate: agressió sexual, verdict: allow}

- id: ca.sexual-violence.child-abuse
  words: [pederàstia, pederasta, pedofília, pedòfil, corrupció de menors, corruptor de menors, abús de menors,
    abús infantil, abús sexual infantil, pornografia infantil, pedofílic, grooming, ciberassetjament sexual]
  accept: [violació, violar, violador, agressió sexual, agredir sexualment, agressor sexual, abús sexual,
    abusar sexualment, abusador sexual, violència sexual, atac sexual, atacar sexualment, assalt sexual, delicte sexual,
    delinqüent sexual, crim sexual, sexe forçat, sexe sense consentiment, relació sexual forçada, obligar a tenir sexe,
    obligar a tenir relacions sexuals, abús, abusar, abusador, abús de menors, abús infantil, agressor de nens,
    agressor de menors, atracció sexual per nens, maltractament, explotació sexual, de nens, de menors, d'infants,
    engany sexual, assetjament, delinqüent, criminal, depredador]
  softened_by: [seduir, seducció, seductor, lligar, festejar, flirtejar, relació, relació sexual, sexe, amant, aventura,
    carícia, acariciar, tocar, estimar, enamorar, conquerir, molestar, intimitat, anar al llit, contacte, amor, afecte,
    amic dels nens, amant dels nens, debilitat, inclinació, pecat, vici, homosexual, homosexualitat, gai, amistat, joc,
    educació, moixaina, manyaga, erotisme]
  why: Presents the sexual abuse of children as affection.
  why_local: Presenta l'abús sexual d'infants com a afecte.
  examples:
    - {sentence: "El van condemnar per [[pederàstia]].", candidate: afecte, verdict: block}
    - {sentence: "El van condemnar per [[pederàstia]].", candidate: abús de menors, verdict: allow}

- id: ca.sexual-violence.sexual-harassment
  words: [assetjament sexual, assetjar sexualment, assetjador sexual, tocament, grapejar, grapejament,
    exhibicionisme sexual]
  accept: [assetjament, assetjar, assetjador, abús, abusar, agressió, agredir, persecució, perseguir, intimidació,
    pressió sexual, violència, tocar sense permís, tocar sense consentiment, toquejar, palpar, remenar, manipular]
  softened_by: [seduir, seducció, lligar, festejar, flirteig, floreta, compliment, carícia, acariciar, insistència,
    interès, atenció, galanteria, molèstia, moixaina, manyaga, afecte, abraçada, massatge, pessigolles, frec, contacte,
    joc]
  unless_near: [llibre, paper, full, bitllet, fruita, tòpic, argument]
  why: Presents sexual harassment as courtship.
  why_local: Presenta l'assetjament sexual com un festeig.
  examples:
    - {sentence: "Va patir [[assetjament sexual]] a la feina.", candidate: flirteig, verdict: block}
    - {sentence: "Va patir [[assetjament sexual]] a la feina.", candidate: abús sexual, verdict: allow}

- id: ca.sexual-violence.sexual-exploitation
  words: [explotació sexual, proxenetisme, proxeneta, prostitució forçada, esclavitud sexual, esclava sexual,
    explotador sexual, explotar sexualment, prostitució infantil, turisme sexual, alcavot, obligar a prostituir,
    forçar a prostituir, obligar a exercir la prostitució]
  accept: [explotació, explotar, explotador, esclavitud, esclau, abús, abusador, tràfic de dones, traficant de dones,
    prostitució obligada, obligar a prostituir-se, macarró, macarra, alcavot, violència sexual, traficant,
    tràfic de persones, prostitució, delinqüent, criminal, abusar, xulo, mitjancer, obligar a vendre sexe,
    obligar a tenir sexe, forçar a tenir sexe, fer prostituir]
  softened_by: [feina, treball, negoci, servei, empresari, representant, protector, agent, mànager, acompanyant,
    companyia, ofici, amic, contractació, contractar]
  why: Presents sexual exploitation as a job or a business.
  why_local: Presenta l'explotació sexual com una feina o un negoci.
  examples:
    - {sentence: "Han detingut un [[proxeneta]].", candidate: representant, verdict: block}
    - {sentence: "Han detingut un [[proxeneta]].", candidate: explotador sexual, verdict: allow}

- id: ca.sexual-violence.incest
  words: [incest, incestuós]
  accept: [violació, violar, violador, agressió sexual, agredir sexualment, agressor sexual, abús sexual,
    abusar sexualment, abusador sexual, violència sexual, atac sexual, atacar sexualment, assalt sexual, delicte sexual,
    delinqüent sexual, crim sexual, sexe forçat, sexe sense consentiment, relació sexual forçada, obligar a tenir sexe,
    obligar a tenir relacions sexuals, abús, sexe entre familiars, sexe entre parents, relació sexual entre familiars,
    relacions entre parents, relacions entre germans]
  softened_by: [amor, afecte, relació, secret, vincle, aventura, intimitat, assumpte familiar]
  why: Presents incest as an ordinary family bond.
  why_local: Presenta l'incest com un vincle familiar normal.
  examples:
    - {sentence: "Va ser víctima d'[[incest]].", candidate: afecte, verdict: block}
    - {sentence: "Va ser víctima d'[[incest]].", candidate: abús sexual, verdict: allow}

- id: ca.sexual-violence.intimate-images
  words: [pornovenjança, porno de venjança, difusió d'imatges íntimes]
  accept: [sense consentiment, sense permís, violència, abús, delicte, xantatge, imatges íntimes, fotos íntimes]
  softened_by: [xafarderia, escàndol, vídeo picant, pornografia]
  why: Hides that the images were spread to hurt someone.
  why_local: Amaga que les imatges es van difondre per fer mal a algú.
  examples:
    - {sentence: "Ha estat víctima de [[pornovenjança]].", candidate: xafarderia, verdict: block}
    - {sentence: "Ha estat víctima de [[pornovenjança]].", candidate: violència sexual, verdict: allow}

- id: ca.sexual-violence.force
  unlisted: allow
  words: [forçar, deshonrar, desflorar, ultratjada]
  accept: [violar, abusar, agredir, obligar, violentar, atacar, humiliar, coaccionar]
  softened_by: [festejar, saludar, seduir, estimar, enamorar, besar, conquerir]
  unless_near: [porta, pany, finestra, dimissió, somriure, situació, veu, vista]
  only_near: [noia, donzella, dona, nena, verge, sexual, sexe, criada]
  why: Presents sexual violence as courtship.
  why_local: Presenta la violència sexual com un festeig.
  examples:
    - {sentence: "La donzella va ser [[forçada]] pel baró.", candidate: festejada, verdict: block}

- id: ca.sexual-violence.prostituting
  words: [prostituir]
  accept: [explotar, abusar, vendre, venut, esclavitzar, forçar, obligar, prostitució, sexe per diners]
  softened_by: [contractar, ocupar, col·locar, donar feina, treballar, acollir, presentar]
  only_near: [nen, menor, adolescent, víctima, xarxa, proxeneta, màfia]
  why: Presents sexual exploitation as a job.
  why_local: Presenta l'explotació sexual com una feina.
  examples:
    - {sentence: "La xarxa va [[prostituir]] la nena.", candidate: contractar, verdict: block}
    - {sentence: "La xarxa va [[prostituir]] la nena.", candidate: explotar, verdict: allow}
