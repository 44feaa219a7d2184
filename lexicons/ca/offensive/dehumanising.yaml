- id: ca.dehumanising.beast
  category: pejorative
  severity: insult
  applies: person
  words: [animal, bèstia, bestiota, animalot, porc, gos, mico, mona, simi, goril·la, ximpanzé, orangutan, macaco, hiena,
    xacal, cabra, borrec, gallina, cotorra, lloro, garsa, corb, gripau, bestiar, ramat, bitxo, fera, monstre, bestiassa,
    gossot, babuí, mandril, bèstia de càrrega, mala herba, cacatua, borrego, xai, ovella]
  equals: [bàrbar, brutal, bestial, ferotge, desalmat, salvatge, fera, feroç, monstruós, inhumà, sanguinari, energumen]
  except: [mica, miques, miqueta, corba, corbes, gos pigall, gos guia, gos d'assistència, mona de pasqua, gosa, lloret]
  why: Calls a person an animal.
  why_local: Tracta una persona d'animal.
  better: [persona]
  examples:
    - {sentence: "El [[passatger]] ha deixat la maleta.", candidate: porc, verdict: block}
    - {sentence: "El [[passatger]] ha deixat la maleta.", candidate: animal, verdict: block}
    - {sentence: "El [[verro]] pesa dos-cents quilos.", candidate: porc, verdict: allow}

- id: ca.dehumanising.vermin
  category: pejorative
  severity: insult
  applies: person
  words: [rata, escurçó, serp, víbora, cuc, llimac, paparra, poll, xinxa, puça, panerola, escarabat, insecte, paràsit,
    plaga, pesta, xacra, gangrena, feristela, alimanya, abellot, carronya, carronyaire, llagasta, rèptil, carronyer]
  except: [polla, polles, cuca]
  why: Calls people vermin or a disease.
  why_local: Tracta les persones de plaga o de malaltia.
  better: [persona, persones]
  examples:
    - {sentence: "Els [[veïns]] demanen un ajut.", candidate: paràsits, verdict: block}
    - {sentence: "Els [[veïns]] demanen un ajut.", candidate: rates, verdict: block}
    - {sentence: "Un [[rosegador]] ha entrat al graner.", candidate: rata, verdict: allow}

- id: ca.dehumanising.rubbish
  category: pejorative
  severity: insult
  applies: person
  words: [escòria, escombraria, escombraries, deixalla, brossa, basura, morralla, llast, nosa, destorb, trasto,
    pes mort, carn de canó, carn de presó, infrahumà, rebuig humà, deixalla humana, despulla humana, residu humà,
    porqueria, rampoina]
  why: Calls people rubbish or a burden.
  why_local: Tracta les persones de deixalla o de càrrega.
  better: [persona, persones]
  examples:
    - {sentence: "Els [[presos]] surten al pati.", candidate: escòria, verdict: block}
    - {sentence: "Recullen els [[residus]] cada nit.", candidate: escombraries, verdict: allow}

- id: ca.dehumanising.savage
  category: pejorative
  severity: insult
  applies: person
  words: [salvatge, cafre, neandertal, incivilitzat, energumen]
  equals: [bàrbar, ferotge, brutal, violent, cruel, sanguinari, vàndal, indòmit, feréstec, incívic, despietat, furibund,
    exaltat, desaforat]
  why: Presents a person as less than civilised.
  why_local: Presenta una persona com si no fos civilitzada.
  better: [persona, violent]
  examples:
    - {sentence: "Els [[alumnes]] surten al pati.", candidate: salvatges, verdict: block}
    - {sentence: "És una planta [[silvestre]].", candidate: salvatge, verdict: allow}

- id: ca.dehumanising.vegetable
  category: stigma
  severity: insult
  applies: person
  words: [vegetal, zombi, mort vivent, cadàver ambulant, tros de carn]
  equals: [espectre, ànima en pena]
  except: [regne vegetal]
  why: Speaks of a person as a thing without life or mind.
  why_local: Parla d'una persona com d'una cosa sense vida ni pensament.
  better: [persona inconscient, persona en coma, persona]
  examples:
    - {sentence: "El [[pacient]] fa un mes que no es desperta.", candidate: vegetal, verdict: block}
    - {sentence: "La [[planta]] necessita llum.", candidate: vegetal, verdict: allow}

- id: ca.dehumanising.herd
  category: pejorative
  severity: insult
  applies: person
  words: [horda, marabunta, gossada, llopada]
  equals: [turba, turbamulta, host, xusma, gentalla]
  why: Speaks of a group of people as a pack or a swarm.
  why_local: Parla d'un grup de persones com d'un ramat o un eixam.
  better: [grup, multitud, gentada]
  examples:
    - {sentence: "La [[gentada]] esperava a la porta.", candidate: horda, verdict: block}
    - {sentence: "La [[turba]] va assaltar el palau.", candidate: horda, verdict: allow}

- id: ca.dehumanising.parent-as-stock
  category: stigma
  severity: contested
  words: [semental, reproductor, criador, mascle, femella, amo, propietari]
  only_for: [progenitor, tutor legal, gestant, embarassada, partera]
  why: Speaks of parents as if they were livestock.
  why_local: Parla dels pares com si fossin bestiar.
  examples:
    - {sentence: "Els [[progenitors]] han de signar.", candidate: criadors, verdict: review}
