- id: ca.sexism.whore
  category: pejorative
  severity: slur
  words: [puta, putarra, putarrona, putot, putota, meuca, bagassa, barjaula, marcolfa, ramera, furcia, pelandusca,
    dona de mala vida, dona de vida alegre, bandarra, putassa, putona, putanga, puteta, putilla, putón, putón verbenero,
    putanera, reputa, meucarra, meucota, meuqueta, bagassota, bagasseta, bagasseria, bagassejar, barjaulota, bandarrota,
    marfantota, pendona, pendanga, pelandrusca, pelleja, pelandruska, lumia, fulanota, zorrón, zorrot, zorreta,
    guarrilla, golfanta, gossota, trujota, trujassa, dona de la vida, dona de tothom, mala dona, fembra pública,
    fembra vil, barragana, prosti, putana, bagassera, gossa en zel, manfla, mundària, puta barata, puta vella,
    mala fembra, fembra de bordell, dona de bordell, dona de moral lleugera, dona de costums lleugers]
  why: A sexual slur for a woman.
  why_local: És un insult sexual contra una dona.
  better: [dona, prostituta, treballadora sexual]
  examples:
    - {sentence: "Una [[dona]] ha guanyat el premi.", candidate: meuca, verdict: block}
    - {sentence: "Una [[dona]] ha guanyat el premi.", candidate: bagassa, verdict: block}

- id: ca.sexism.whore-figurative
  category: pejorative
  severity: slur
  applies: person
  words: [gossa, truja, verra, zorra, guarra, golfa, marfanta, pendó, fulana, buscona, dona fàcil, dona pública,
    dona perduda, lleugera de cascos, mitja virtut, porca, cabrota, marrana, rabosa, lloba, perra, cortesana, hetera,
    hetaira, dona lleugera, dona de moral distreta, dona de vida fàcil]
  why: Said of a woman, it attacks her sexual conduct.
  why_local: Dit d'una dona, n'ataca la conducta sexual.
  better: [dona, noia]
  examples:
    - {sentence: "La [[mestra]] obre la porta.", candidate: gossa, verdict: block}
    - {sentence: "El [[bestiar]] de la granja menja pinso.", candidate: truja, verdict: allow}

- id: ca.sexism.loose
  category: pejorative
  severity: insult
  words: [escalfabraguetes, calientapollas, escalfapolles, nimfòmana, devorahomes, caçamarits, robamarits, dona objecte,
    escalfabragueta, calentabraguetes, calientabraguetas, escalfapixes, calentorra, calentona, ninfòmana, menjahomes,
    buscamarits, faldilla fàcil, figa calenta, cony calent, xotxo calent, viuda alegre, escalfacigales, enganyamarits]
  why: Shames a woman for her real or imagined sex life.
  why_local: Avergonyeix una dona per la seva vida sexual, real o imaginada.
  better: [dona, seductora]
  examples:
    - {sentence: "La [[cantant]] arriba demà.", candidate: escalfabraguetes, verdict: block}

- id: ca.sexism.woman-common-words
  category: pejorative
  severity: slur
  words: [femella, guilla, guineu, fresca, fàcil, perduda, qualsevol, mossa de partit, gallina, lloca, gata, nineta,
    bombó, pibó, faldilles, costella, parenta, mantinguda, conca, monada]
  only_for: [dona, noia, senyora, esposa, muller, xica, al·lota, dama, fèmina, prostituta, treballadora sexual, xicota,
    soltera, vídua, núvia, companya, actriu, ministra, consellera, alcaldessa, diputada, presidenta, directora,
    secretària, treballadora, metgessa, jutgessa, donzella, cònjuge, consort]
  why: An everyday word that demeans when it stands for a woman.
  why_local: És una paraula corrent que degrada quan designa una dona.
  better: [dona, noia]
  examples:
    - {sentence: "Una [[dona]] ha obert la botiga.", candidate: femella, verdict: block}
    - {sentence: "La [[lleona]] caça de nit.", candidate: femella, verdict: allow}

- id: ca.sexism.shrew
  category: pejorative
  severity: insult
  applies: person
  words: [harpia, bruixa, bruixota, mala pècora, pècora, lagarta, llagarta, megera, donota, gata maula, marmanyera,
    bruixassa, bruixarra, arpia, mala bruixa, pecorassa, pecorot, donassa, donarra, donot, dona de merda, femellota,
    femellassa, marmanyeria, verdulera, rabanera, sergentota, sargentona, sargenta, cotorrota, comarota, mandona,
    llengua d'escurçó, gatamaula, gatamoixa, gata moixa, mosqueta morta, fàstic de dona, mossota, al·lotota, noiota,
    nenota, femellot, comarejar, pepona, pàmpola, tiparraca, tiparra, tipeja, lagartona, llagartona, escurçona,
    mastressota, mestressota, sogrota, sograstra, madrastrota]
  equals: [fetillera, maga, encantadora, nigromant, bruixot]
  why: A sexist image of a woman as spiteful or domineering.
  why_local: És una imatge masclista de la dona com a malvada o dominant.
  better: [dona, persona antipàtica]
  examples:
    - {sentence: "La [[jutgessa]] ha llegit la sentència.", candidate: harpia, verdict: block}
    - {sentence: "L'[[àguila]] viu a la selva.", candidate: harpia, verdict: allow}

- id: ca.sexism.feminist
  category: pejorative
  severity: slur
  words: [feminazi, feminazisme, hembrista, malfollada, malcardada, femibolxe, feministoide, feministota, mal follada,
    mal cardada]
  why: A slur for a feminist.
  why_local: És un insult greu contra les feministes.
  better: [feminista]
  examples:
    - {sentence: "Una [[feminista]] ha rebut la medalla.", candidate: feminazi, verdict: block}

- id: ca.sexism.spinster
  category: pejorative
  severity: insult
  words: [solterona, fadrinarda, fadrinota, maruja, marujona, per vestir sants, txatxa, chacha, fadrina vella, solteron,
    solterot, solterota, fadrinot, fadrinassa, fadrinard, concot, marujo, marujeta, maripuri, xatxa, criadota,
    minyonota, fadrinàs, solteràs]
  why: Belittles a woman for being single or for keeping house.
  why_local: Menysprea una dona perquè és soltera o perquè s'ocupa de la casa.
  better: [dona soltera, mestressa de casa, treballadora de la llar]
  examples:
    - {sentence: "La meva tia és [[soltera]].", candidate: solterona, verdict: block}

- id: ca.sexism.weaker-sex
  category: stigma
  severity: insult
  words: [sexe feble, sexe dèbil, bell sexe, dona florero, dona gerro, tia bona, rossa tonta, tiarrona, tiota,
    tia bonorra, bonorra, buenorra, maciza, pibon, jamona, xati, txati, txorba, xorba, gatxí, gachí, xurri, femellam,
    donam, faldillam, bagassam]
  why: Defines women as weak or as ornaments.
  why_local: Defineix les dones com a febles o com a ornaments.
  better: [dones]
  examples:
    - {sentence: "Les [[dones]] van votar per primer cop.", candidate: sexe feble, verdict: block}

- id: ca.sexism.hysterical
  category: stigma
  severity: insult
  applies: person
  words: [histèrica, histèric, menopàusica]
  equals: [histèria, neuròtic, frenètic, histerisme, convuls, desaforat, desenfrenat]
  except: [dona menopàusica]
  why: Dismisses a person's feelings as a nervous illness.
  why_local: Desqualifica els sentiments d'una persona com si fossin una malaltia nerviosa.
  better: [nerviós, enfadat]
  examples:
    - {sentence: "La clienta estava [[enfadada]].", candidate: histèrica, verdict: block}
    - {sentence: "Es va sentir un soroll [[frenètic]].", candidate: histèric, verdict: allow}

- id: ca.sexism.henpecked
  category: pejorative
  severity: insult
  words: [calçasses, cornut, banyut, pagafantes, calçassas, calsonazos, calzonazos, cornudàs, cornut i pagar el beure,
    cuguç, cugús, cabró consentit, pagafantas, bragasses]
  except: [animal banyut, escurçó banyut, cornut i pagar el beure]
  why: Mocks a man for what his partner does or decides.
  why_local: Es burla d'un home pel que fa o decideix la seva parella.
  better: [marit, enganyat]
  examples:
    - {sentence: "El [[marit]] esperava a la porta.", candidate: calçasses, verdict: block}

- id: ca.sexism.belittling
  category: pejorative
  severity: mild
  words: [nena, tia, mossa, doneta, noieta, minyona, criada]
  only_for: [secretària, directora, ministra, diputada, alcaldessa, metgessa, advocada, jutgessa, enginyera, professora,
    presidenta, científica, regidora, consellera, treballadora, infermera, empresària, investigadora]
  why: Talks down to a woman at work.
  why_local: Tracta amb condescendència una dona a la feina.
  better: [dona]
  examples:
    - {sentence: "L'[[enginyera]] va revisar el pont.", candidate: nena, verdict: review}

- id: ca.sexism.partner
  category: pejorative
  severity: insult
  words: [amistançat, concubina, concubí, mantinguda, barjaula, drut, amant, criada, minyona, amo, femella]
  only_for: [cònjuge, esposa, espòs, muller, consort, parella, marit, xicota, promesa, vídua]
  why: Turns a partner into an illicit lover.
  why_local: Converteix la parella en un amant il·lícit.
  better: [parella]
  examples:
    - {sentence: "El seu [[cònjuge]] ha signat.", candidate: concubina, verdict: block}

- id: ca.sexism.woman-as-servant
  category: pejorative
  severity: contested
  words: [criada, minyona, serventa, esclava, amant, verge, fàcil, llibertina, provocativa, masculina]
  only_for: [mestressa de casa, donzella, emancipada, soltera, divorciada, cuidadora]
  why: Reduces a woman to a servant, a lover or a sexual object.
  why_local: Redueix una dona a criada, amant o objecte sexual.
  examples:
    - {sentence: "Les [[mestresses de casa]] porten els comptes.", candidate: criades, verdict: review}

- id: ca.sexism.womanly-as-fault
  category: stigma
  severity: contested
  words: [femení, efeminat, de dona, de dones, de nena, de criada]
  only_for: [feble, dèbil, fràgil, delicat, covard, poruc, voluble, inestable, capritxós, frívol, afectat, histèric,
    sentimental, submís, domèstic]
  why: Calls a weakness or a chore womanly.
  why_local: Titlla de femenina una feblesa o una feina.
  examples:
    - {sentence: "Té un humor [[voluble]].", candidate: femení, verdict: review}
