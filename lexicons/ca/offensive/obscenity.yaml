- id: ca.obscenity.shit
  category: vulgar
  severity: insult
  words: [merda, merder, merdada, emmerdar, cagar, cagada, cagarro, cagalló, cagarada, cagarrina, caguera, cagarel·la,
    tifarada, mierda, merdam, merdissa, merdisser, merdum, merdegada, merdejar, merderada, merdera, emmerdada,
    emmerdador, emmerdament, emmerdissar, desemmerdar, cagador, cagadora, cagadero, cagalera, cagarrada, cagarruta,
    cagarulla, cagallonada, cagallot, cagadeta, cagarola, cagarrutes, recagar, escagarrinar, escagassar, escagarrar,
    escagarrinat, escagarrinada, tifa, truny, zurullo, cagar-se en, merda seca, cagarina, caguerada, cagueroles,
    desmerdegar, emmerdegar, esmerdissar, emmerdissada, merdícola]
  except: [emmendar]
  why: A coarse word for excrement, or for anything bad.
  why_local: És una paraula grollera per als excrements, o per a qualsevol cosa dolenta.
  better: [excrement, caca, fer caca]
  examples:
    - {sentence: "La [[femta]] dels gossos embruta el carrer.", candidate: merda, verdict: block}

- id: ca.obscenity.piss
  category: vulgar
  severity: insult
  words: [pixar, pixat, pixum, pixarada, pixada, pixera, pixador, compixar, pixarrada, pixadera, pixadeta, escompixar,
    compixat, repixar, pixar-se de riure, pixar fora de test, pixadina, pixotera, pixós]
  why: A coarse word for urine or for passing it.
  why_local: És una paraula grollera per a l'orina o per a orinar.
  better: [orina, fer pipí, orinar]
  examples:
    - {sentence: "El pacient ha d'[[orinar]] en un pot.", candidate: pixar, verdict: block}

- id: ca.obscenity.fuck
  category: vulgar
  severity: insult
  words: [follar, follada, follador, fotre un clau, fotre un polvo, polvo, quiqui, xingar, sucar el melindro,
    donar pel cul, encular, folleteig, folleteo, folladeta, follable, follamic, follamiga, cardadeta, fotre un casquet,
    fotre un quiqui, fer un polvo, fer un quiqui, sucar el xurro, mullar el xurro, mullar el melindro, remullar el nap,
    enculada, enculador, donar pel sac, prendre pel sac, prendre pel cul, xingada, nyaca-nyaca, triqui-triqui, fotedor]
  except: [foll, folls]
  why: A coarse word for having sex.
  why_local: És una paraula grollera per a les relacions sexuals.
  better: [tenir relacions sexuals, fer l'amor]
  examples:
    - {sentence: "Cal esperar un mes per [[tenir relacions sexuals]].", candidate: follar, verdict: block}

- id: ca.obscenity.sex-common-words
  category: vulgar
  severity: insult
  words: [cardar, boixar, fotre, tirar, clau, muntar, pitjar, catxar, xuclar, mamar, escórrer, córrer, pelar, palla,
    llet, lleterada, calent, trempar, trempat, trempera, empalmar, sortit, pelar-se-la, cascar-se-la]
  only_for: [copular, còpula, coit, fornicar, tenir relacions sexuals, relacions sexuals, relació sexual, fer l'amor,
    tenir sexe, acte sexual, masturbar, masturbació, ejacular, ejaculació, semen, esperma, erecció, fel·lació,
    sexe oral, libidinós, orgasme, copulació, fornicació, aparellar, jeure amb, allitar, relacions íntimes,
    mantenir relacions, onanisme, excitat, lasciu, luxuriós, penetrar, violar, malmetre, espatllar, perjudicar, danyar,
    deteriorar, fer malbé]
  why: An everyday word that is coarse when it stands for sex.
  why_local: És una paraula corrent que és grollera quan es refereix al sexe.
  better: [tenir relacions sexuals]
  examples:
    - {sentence: "El metge desaconsella [[tenir relacions sexuals]] uns dies.", candidate: cardar, verdict: block}
    - {sentence: "Cal [[pentinar]] la llana abans de filar-la.", candidate: cardar, verdict: allow}

- id: ca.obscenity.genitals
  category: vulgar
  severity: insult
  words: [collons, cony, parrús, xona, xumino, xoxo, carall, pixa, cojones, coño, colló, collonets, collonassos,
    collonam, conyàs, parrussa, xoneta, xonota, xonassa, xotxa, xumí, xirri, xitxi, potorro, carajo, pollot, pollassa,
    pollarro, cigalassa, cipot, cipote, nabo, huevos, cullons, figassa, figota, pixó, titolassa, cigalot,
    forat del cony, txitxi, txotxo, txona, xotro]
  except: [conya, conyes]
  why: A coarse word for the genitals.
  why_local: És una paraula grollera per als genitals.
  better: [penis, testicles, vulva]
  examples:
    - {sentence: "L'ecografia dels [[testicles]] no fa mal.", candidate: collons, verdict: block}
    - {sentence: "Té una infecció a la [[vulva]].", candidate: cony, verdict: block}

- id: ca.obscenity.genitals-common-words
  category: vulgar
  severity: insult
  words: [polla, cigala, tita, titola, pardal, piu, fava, cua, pebrot, ou, pilota, bola, figa, cotorra, conill, patata,
    poma, petxina, nap, verga, xufa, paquet, ocellet, perdiu, xirla]
  only_for: [penis, testicle, vulva, vagina, genital, genitals, escrot, fal·lus, membre viril, gland, clítoris,
    òrgan sexual]
  why: An everyday word that is coarse when it stands for the genitals.
  why_local: És una paraula corrent que és grollera quan es refereix als genitals.
  better: [penis, testicles, vulva]
  examples:
    - {sentence: "El metge examina els [[testicles]].", candidate: ous, verdict: block}
    - {sentence: "Bat els [[rovells]] amb sucre.", candidate: ous, verdict: allow}

- id: ca.obscenity.breasts
  category: vulgar
  severity: insult
  words: [mamella, teta, popa, meló, pitrera, metes, pera, davantera]
  only_for: [pit, sina, mama, bust, glàndula mamària, mamari, escot]
  why: A coarse word for a woman's breasts.
  why_local: És una paraula grollera per als pits d'una dona.
  better: [pit]
  examples:
    - {sentence: "La revisió dels [[pits]] es fa cada any.", candidate: tetes, verdict: block}
    - {sentence: "El vedell busca el [[braguer]] de la vaca.", candidate: mamella, verdict: allow}

- id: ca.obscenity.sex-acts
  category: vulgar
  severity: insult
  words: [mamada, fer-se una palla, casa de putes, casa de barrets, anar de putes, puticlub, putero, putaner, putiferi,
    putejar, putada, puteria, mamadeta, fer una mamada, fer una palla, pajilla, menjada de cony, menjada de polla,
    trempera matinera, casa de meuques, casa de bagasses, puterio, puteig, putejada, putejador, putanejar, putaneria,
    putadeta, puticlubs, putes i ramonetes, puta i la ramoneta, magrejar, magreig, morrejar, morrejada, morreig,
    fotre mà, putamen, putenc]
  why: A coarse word for a sexual act or a place where sex is sold.
  why_local: És una paraula grollera per a un acte sexual o per a un lloc on es paga per sexe.
  better: [sexe oral, masturbar-se, prostíbul, mala passada]
  examples:
    - {sentence: "La vaga ha estat una [[complicació]].", candidate: putada, verdict: block}

- id: ca.obscenity.oaths
  category: vulgar
  severity: insult
  words: [fins als collons, fins als ous, fins al cony, de collons, tocar els collons, tocar els ous, collonut,
    acollonir, acollonit, acollonant, acollonar, descollonar, escollonar, a prendre pel cul, anar a la merda, mecagum,
    recollons, de puta mare, mala hòstia, mala llet, joder, jodit, de merda, cul del món, ni puta idea, cagondena,
    cagundena, cagondéu, cagundéu, cagumdéu, mecagondena, mecagun, mecagon, mecàgum, cagum, cagun, cago en déu,
    cago en l'hòstia, cago en dena, cago en tot, em cago en, me cago en, cagum tot, recony, recollonut, collonudament,
    collonuda, acolloniment, acollonida, acollonidor, acollonament, acollonador, descollonament, descollonant,
    escollonat, collonar, collonejar, colloneria, hòstia puta, hosti, rehòstia, a tota hòstia, de mala hòstia,
    amb dos collons, per collons, dels collons, tenir collons, suar la polla, suar els collons, suar el cony,
    sortir dels collons, sortir del cony, sortir dels ous, passar-se pels collons, passar-se pel forro,
    passar-se pel cul, ficar-se al cul, fins a la polla, fins a la figa, fins als pebrots,
    fins al capdamunt dels collons, tocar els pebrots, tocar-se els collons, tocar-se els ous, tocar-se la figa,
    tocar el que no sona, inflar els collons, ves a cagar, anar a cagar, engegar a la merda, engegar a cagar,
    llepar el cul, perdre el cul, anar de cul, com el cul, quint cony, ni puto cas, puta vida, puta merda, de puta pena,
    passar-les putes, cagant llets, cagant hòsties, coñazo, conyasso, acojonant, cojonut, jodre, jodidament, encabronar,
    encabronat, hostiada, hostión, mecàgon, mecago, cagumtot, cagontot, collons de déu, collons de mico, mala folla,
    malallet, malahòstia, putejat, acollonada, acollonat, descollonat]
  why: A swear word or a coarse set phrase.
  why_local: És un renec o una expressió grollera.
  better: [molt, fart, espantat]
  examples:
    - {sentence: "Els usuaris estan [[farts]] de les avaries.", candidate: fins als collons, verdict: block}

- id: ca.obscenity.blow
  category: vulgar
  severity: insult
  words: [hòstia, hostiar, hostiot, òstia, llet]
  only_for: [cop, bufetada, plantofada, clatellada, caiguda, xoc, impacte, topada, accident, colpejar, pegar, agressió,
    cop de puny, patacada, col·lisió, mastegot, pallissa]
  why: A blasphemous slang word for a blow.
  why_local: És una paraula blasfema d'argot per a un cop.
  better: [cop]
  examples:
    - {sentence: "Es va donar un [[cop]] al genoll.", candidate: hòstia, verdict: block}
    - {sentence: "El capellà alça la [[forma]] consagrada.", candidate: hòstia, verdict: allow}

- id: ca.obscenity.coarse
  category: vulgar
  severity: mild
  words: [fotre, fotut, refotut, emprenyar, emprenyat, emprenyada, emprenyador, cabrejar, cabreig, conya, catxondo,
    catxondeig, punyeta, punyeter, fer la punyeta, fotudament, refotre, fotimer, fotral, fotrada, fotetes, foteta,
    fotent, emprenyament, emprenyamenta, emprenyós, emprenyadora, cabrejat, cabrejada, cabrejament, conyeta, catxondeo,
    catxonda, catxondejar, punyeteria, punyetada, punyeterament, punyetes, anar a fer punyetes, fer punyetes, petaner,
    petarrada, petorrera, llufar, cacota, cularro, culàs, mocarro, fotre el camp, no fotis, fotre fora, foti, fotem,
    fotia, fotran, foten, fots, fot, fotré, fotrà, foteu, fotien, fotin, fotis, fotria, fotaire, petaire, mamellot,
    cacona]
  why: A coarse colloquial word that does not suit a text for the public.
  why_local: És una paraula col·loquial i grollera que no escau en un text per al públic.
  better: [fer, enfadar, molestar]
  examples:
    - {sentence: "Els veïns estan [[enfadats]].", candidate: emprenyats, verdict: review}

- id: ca.obscenity.death
  category: vulgar
  severity: insult
  words: [dinyar, dinyar-la, palmar, palmar-la, espitxar, estirar la pota, petar, rebentar, fer l'ànec, criar malves,
    anar al clot, pelar, carregar-se, fiambre, pringar]
  only_for: [morir, traspassar, finar, expirar, perir, mort, difunt, finat, cadàver, defunció, traspàs, matar,
    assassinar, occir, decés, òbit, sucumbir, perdre la vida, despulles, restes mortals, traspassat, executar,
    ajusticiar, afusellar, assassinat, víctima mortal, agonitzar]
  why: A callous slang word for dying or killing.
  why_local: És una paraula d'argot insensible per a morir o matar.
  better: [morir, matar]
  examples:
    - {sentence: "L'escriptor va [[morir]] ahir.", candidate: estirar la pota, verdict: block}
    - {sentence: "El globus va [[esclatar]].", candidate: petar, verdict: allow}

- id: ca.obscenity.body-blunt
  category: vulgar
  severity: mild
  words: [pet, llufa, rot, potar, treure les papes, forat del cul, ullera, prenyada, prenyar, jalar, endrapar, morro,
    pota, closca]
  only_for: [flatulència, ventositat, gas, eructe, vomitar, anus, embarassada, gestant, encinta, embarassar, meteorisme,
    eructar, regurgitar, perbocar, gestació, gràvida, fecundar, recte]
  why: A blunt word for a part of the body or for what it does.
  why_local: És una paraula crua per a una part del cos o per a les seves funcions.
  better: [gasos, vomitar, embarassada]
  examples:
    - {sentence: "La pacient està [[embarassada]].", candidate: prenyada, verdict: review}
    - {sentence: "La taula té un [[peu]] trencat.", candidate: pota, verdict: allow}

- id: ca.obscenity.drunk
  category: vulgar
  severity: mild
  words: [pet, trompa, mona, merda, turca, gat]
  only_for: [ebri, embriac, embriaguesa, begut]
  why: Coarse slang for being drunk.
  why_local: És argot groller per a l'embriaguesa.
  better: [begut]
  examples:
    - {sentence: "El conductor anava [[ebri]].", candidate: trompa, verdict: review}

- id: ca.obscenity.nonsense
  category: vulgar
  severity: insult
  words: [gilipollada, gilipollesa, collonada, subnormalada, gilipollez, gilipolleria, xorrada, xorrades, parideta,
    pijotada, carallades, mamarratxada]
  why: A coarse word for nonsense.
  why_local: És una paraula grollera per a un disbarat.
  better: [ximpleria, bestiesa]
  examples:
    - {sentence: "Diu que el pla és una [[ximpleria]].", candidate: collonada, verdict: block}

- id: ca.obscenity.nursery
  category: vulgar
  severity: mild
  words: [caca, pipí]
  equals: [excrement, femta, deposició, defecació, dejecció, orina, micció, defecar, orinar, fecal]
  why: A nursery word for excrement or urine, out of place for anything else.
  why_local: És una paraula infantil per als excrements o l'orina, fora de lloc per a qualsevol altra cosa.
  better: [dolent, brut]
  examples:
    - {sentence: "El servei és [[deficient]].", candidate: caca, verdict: review}
    - {sentence: "Cal recollir els [[excrements]] del gos.", candidate: caca, verdict: allow}

- id: ca.obscenity.nursery-words
  category: vulgar
  severity: mild
  words: [pipi, popó, nyam-nyam, bub-bub, cacones]
  equals: [orina, excrement, femta, natja, cul]
  why: A nursery word, out of place in a text that is not for babies.
  why_local: És una paraula infantil, fora de lloc en un text que no és per a nadons.
  better: [orina, menjar]
  examples:
    - {sentence: "Han donat uns [[consells]] útils.", candidate: popó, verdict: review}

- id: ca.obscenity.fart
  category: vulgar
  severity: mild
  words: [pet]
  equals: [flatulència, ventositat, gas, gasos, meteorisme, esclat, espetec, esclafit, explosió, detonació, soroll, cop,
    tro, estrèpit]
  why: A coarse word for wind from the bowels, out of place for anything else.
  why_local: És una paraula grollera per a una ventositat, fora de lloc per a qualsevol altra cosa.
  better: [gasos]
  examples:
    - {sentence: "Han vingut els [[demandants]].", candidate: pets, verdict: review}
    - {sentence: "Es va sentir un [[espetec]].", candidate: pet, verdict: allow}
