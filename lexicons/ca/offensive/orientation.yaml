- id: ca.orientation.gay-man
  category: pejorative
  severity: slur
  words: [maricó, maricón, maricona, marica, mariconàs, mariconet, mariconada, mariconeria, amariconat, maricot,
    bujarró, bujarra, sarasa, julai, mariposó, mariconassa, mariconisme, mariconejar, maricon, mariqueta, marietot,
    bujarrón, bugarró, bardaix, bardaixa, sarassa, julandró, muerdealmohadas, soplanucas, maripili]
  why: A slur for a gay man.
  why_local: És un insult greu contra els homes gais.
  better: [gai, homosexual]
  examples:
    - {sentence: "El meu veí és [[gai]].", candidate: maricó, verdict: block}
    - {sentence: "El meu veí és [[gai]].", candidate: bujarró, verdict: block}

- id: ca.orientation.gay-man-figurative
  category: pejorative
  severity: slur
  applies: person
  words: [marieta, mariquita, puto, mariquilla]
  why: Said of a man, it mocks him for being or seeming gay.
  why_local: Dit d'un home, se'n burla perquè és gai o perquè ho sembla.
  better: [gai, homosexual]
  examples:
    - {sentence: "Un cantant [[homosexual]] obre el festival.", candidate: marieta, verdict: block}
    - {sentence: "Un [[escarabat]] vermell s'ha posat a la fulla.", candidate: marieta, verdict: allow}

- id: ca.orientation.gay-man-phrases
  category: pejorative
  severity: slur
  words: [de l'altra vorera, de la vorera del davant, de l'altra banda del carrer, perd oli, del ram de l'aigua]
  only_for: [gai, homosexual, lesbiana, bisexual, homosexualitat]
  why: Mocks gay people with a crude or sniggering image.
  why_local: Es burla de les persones homosexuals amb una imatge grollera o maliciosa.
  better: [gai, homosexual, lesbiana]
  examples:
    - {sentence: "El meu veí és [[gai]].", candidate: de l'altra vorera, verdict: block}
    - {sentence: "La botiga [[oposada]] ja ha tancat.", candidate: de l'altra vorera, verdict: allow}

- id: ca.orientation.gay-man-common-words
  category: pejorative
  severity: slur
  words: [papallona, floreta, nena, nenassa, loca, boja, reinona, ploma, delicat, fi, amanerat, maria, mariposa]
  only_for: [gai, homosexual, bisexual]
  why: An everyday word that becomes a taunt when it stands for a gay man.
  why_local: És una paraula corrent que esdevé una burla quan designa un home gai.
  better: [gai, homosexual]
  examples:
    - {sentence: "El meu veí és [[gai]].", candidate: papallona, verdict: block}
    - {sentence: "Ha entrat una [[arna]] per la finestra.", candidate: papallona, verdict: allow}

- id: ca.orientation.lesbian
  category: pejorative
  severity: slur
  words: [bollera, tortillera, gallimarsot, marimatxo, marimacho, homenenca, cavallot, matxorra, tríbada, tortillero,
    gallimarsota, marimascle, marimatxa, cavallota, machorra, marimandona, virago, menjafigues, llepaconys]
  why: A slur for a lesbian, or for a woman thought to look like a man.
  why_local: És un insult greu contra una lesbiana, o contra una dona que es considera masculina.
  better: [lesbiana, dona homosexual]
  examples:
    - {sentence: "La regidora és [[lesbiana]].", candidate: gallimarsot, verdict: block}
    - {sentence: "La regidora és [[lesbiana]].", candidate: bollera, verdict: block}

- id: ca.orientation.lesbian-common-words
  category: pejorative
  severity: slur
  words: [camionera, truitera, homenot, mascle, masculina, bollo]
  only_for: [lesbiana, homosexual, lèsbic, sàfic, gai]
  why: An everyday word that becomes a taunt when it stands for a lesbian.
  why_local: És una paraula corrent que esdevé una burla quan designa una lesbiana.
  better: [lesbiana]
  examples:
    - {sentence: "La regidora és [[lesbiana]].", candidate: camionera, verdict: block}
    - {sentence: "La [[transportista]] fa la ruta de nit.", candidate: camionera, verdict: allow}

- id: ca.orientation.sin
  category: stigma
  severity: slur
  words: [sodomita, sodomític, uranista, pecat nefand, vici nefand, inversió sexual, desviació sexual, invertit sexual,
    desviat sexual, homosexualisme]
  why: An old religious or legal label that treats homosexuality as a sin or a crime.
  why_local: És una antiga etiqueta religiosa o legal que tracta l'homosexualitat de pecat o de delicte.
  better: [homosexual, homosexualitat]
  examples:
    - {sentence: "Era un escriptor [[homosexual]].", candidate: sodomita, verdict: block}

- id: ca.orientation.deviant
  category: stigma
  severity: slur
  words: [invertit, desviat, contra natura, torçat, inversió, desviació, tara]
  only_for: [gai, homosexual, lesbiana, bisexual, transsexual, trans, transgènere, homosexualitat, lesbianisme,
    bisexualitat, transsexualitat, queer, lgtbi, lgbti, intersexual, asexual, pansexual]
  why: Presents a sexual orientation or a gender identity as a deviation.
  why_local: Presenta una orientació sexual o una identitat de gènere com una desviació.
  better: [homosexual, gai, lesbiana]
  examples:
    - {sentence: "Era un poeta [[homosexual]].", candidate: invertit, verdict: block}
    - {sentence: "El capital [[esmerçat]] ja s'ha recuperat.", candidate: invertit, verdict: allow}

- id: ca.orientation.effeminate
  category: pejorative
  severity: insult
  applies: person
  words: [efeminat, afeminat, femellenc, adamat, faldilletes, poc home, mig home, efeminadot, amaneradot, nenàs,
    home-dona, mitjamerda]
  why: Mocks a man for not seeming manly.
  why_local: Es burla d'un home perquè no sembla prou masculí.
  better: [delicat, sensible]
  examples:
    - {sentence: "És un noi [[sensible]].", candidate: efeminat, verdict: block}
    - {sentence: "Té un estil [[refinat]].", candidate: efeminat, verdict: allow}
