- id: ca.intelligence.idiot
  category: pejorative
  severity: insult
  words: [idiota, imbècil, imbecil·litat, estúpid, cretí, cretinisme, idiotesa, idiotitzat, tonto, tontaina, tontet,
    tontolaba, memo, lelo, bobo, atontat, idiotada, imbecilàs, imbecilot, imbecilada, estupidot, estupidàs,
    estupiditzat, cretinada, tontorró, tontolí, tontalaba, atontolinat, entontit, bobet, bobalicó, boberia, bobada,
    memez, mentecato, mentecapte, lerdo, zopenco, zote, mastuerzo, majadero, cenutrio, merluzo, ceporro, mendrugo,
    berzotas, papanates, pasmarot, pasmat, pazguato, pánfilo, gaznápiro, tolai]
  equals: [neci, estult, talòs, obtús, fatu, toix, babau, beneit, ximple, estòlid, insensat, niciesa, estultícia, taujà,
    sòmines, bajà, badoc, enze, ignar, toca-sons, estupidesa, necietat, ximpleria, beneiteria, beoci, gamarús,
    capsigrany, tanoca, pallús, simplot, estupiditat, bajanada, insensatesa, totxesa, ruqueria, toixarrut, forassenyat,
    desassenyat, curt d'enteniment, orat, absurd, fatuïtat, irracional, ridícul]
  except: [memes, meme]
  why: Insults a person's intelligence.
  why_local: Insulta la intel·ligència d'una persona.
  better: [que no ho entén, poc hàbil]
  examples:
    - {sentence: "És un alumne [[distret]].", candidate: idiota, verdict: block}
    - {sentence: "És un alumne [[distret]].", candidate: tonto, verdict: block}
    - {sentence: "El rei era un home [[neci]].", candidate: estúpid, verdict: allow}

- id: ca.intelligence.fool
  category: pejorative
  severity: insult
  words: [ximple, ximplet, ximplot, babau, beneitó, beneitot, tanoca, bajoc, bambau, badoc, sòmines, toca-sons, tararot,
    tarambana, pallús, talòs, taujà, enze, albercoc de marge, bleda assolellada, betzol, doiut, cap de fava, capdefava,
    pàmfil, poca-solta, pocasolta, carallot, bàmbol, capclòs, sompo, pardal assolellat, bajanot, babaua, babauada,
    babieca, baboia, babot, badoca, badaire, badulaque, bajà, bajana, bajoquer, beneitàs, beneitet, beneitona,
    beneit del cabàs, beneit del cul, betzolada, bledana, bledot, blederia, capsigranyada, carallet, carallada,
    carallotada, caramot, doiuda, gamarusada, gamarussa, ignorantot, ignorantàs, llondro, llonze, lluçot, mamerto,
    mussolot, neci, nici, pallussada, pastanagot, sabatasses, simplot, simplàs, sòmina, somiatruites, somiatruita,
    somniatruites, sompos, talossa, talosseria, tanocada, tanoqueria, tarallirot, tabalotada, tòfol, toixarrut, toixot,
    tòtila, totilot, totxàs, totxot, tros de fava, tros de talòs, tros de gamarús, tros de burro, tros de carn batejada,
    carn batejada, turuta, xitxarel·la, zumbat, estult, estòlid, pallassot, atontada, aturadet, encantadot, alelat,
    apardalat, abovat, babarota, badocaire, borinotot, burrera, burreria, cap de tortell, cascarrabias, cretinoide,
    doiós, ensopidot, estaquirots, fava torrada, imbeciloide, lluç de palangre, moniata, pallussa, pàmfila, pardalada,
    pau vila, tabalotet, taujanada, totxada, totxeria, ximplejar, abestiat, abestit, atotxat, aturadot, empardalat,
    innocentot, menfot, xafarot, bobiot, galdirot, beguinot, burriàs, trompellot, tabissot, borumbot, galdufaire,
    borbollaire, barbollaire, sonso, modorro, tronxo, ceballut, banau, babaiot, babaluet, bajoà, beneitarro, betzolot,
    ababaiat, totxarro, pallussot, enzot, curt de tall, poc seny, pocseny, capdecarbassa, ximplàs, bambo, bovo]
  equals: [neci, estult, talòs, obtús, fatu, toix, babau, beneit, ximple, estòlid, insensat, niciesa, estultícia, taujà,
    sòmines, bajà, badoc, enze, ignar, toca-sons, estupidesa, necietat, ximpleria, beneiteria, eixelebrat, irreflexiu,
    càndid, crèdul, beoci, gamarús, capsigrany, tanoca, pallús, simplot, estupiditat, bajanada, insensatesa, totxesa,
    ruqueria, toixarrut, forassenyat, desassenyat, curt d'enteniment, orat, ingenu, incaut, badoqueria, absurd, fútil,
    fatuïtat]
  except: [bajoca, bajoques, bages, baja]
  why: A traditional insult for a person thought slow or gullible.
  why_local: És un insult tradicional per a algú a qui es considera curt o crèdul.
  better: [que no ho entén, despistat]
  examples:
    - {sentence: "El [[client]] no trobava la sortida.", candidate: babau, verdict: block}
    - {sentence: "El [[client]] no trobava la sortida.", candidate: tanoca, verdict: block}
    - {sentence: "El gegant és tan [[neci]] que tothom l'enganya.", candidate: ximple, verdict: allow}

- id: ca.intelligence.empty-head
  category: pejorative
  severity: insult
  words: [curt de gambals, curt d'enteniment, curt de llums, cap de suro, cap de carbassa, cap de trons, cap de cony,
    cap de pardals, cap de meló, cervell de mosquit, cervell de pardal, sense cervell, descerebrat, poques llums,
    tros de quòniam, tros d'ase, tros de ruc, tros de soca, ase de quatre potes, analfabèstia, cap de soca, cap de faba,
    capbuit, cap buit, cap d'ase, cap de burro, cap de tupí, cap de tabal, cap de xorlit, cap de grills,
    cap de carabassa, cap de melo, capdetrons, capdesuro, capdur, cap dur, capgrossàs, capfluix, cervell d'ocell,
    cervell de gallina, curt de cap, curt de cervell, curt com una cua de conill, més curt que una cua de conill,
    descervellat, sense dos dits de front, poc cervell, pocaseny, poca-seny, analfabestia, analfabetot]
  equals: [neci, estult, talòs, obtús, fatu, toix, babau, beneit, ximple, estòlid, insensat, niciesa, estultícia, taujà,
    sòmines, bajà, badoc, enze, ignar, toca-sons, estupidesa, necietat, ximpleria, beneiteria, eixelebrat, beoci,
    gamarús, capsigrany, tanoca, pallús, simplot, estupiditat, bajanada, insensatesa, totxesa, ruqueria, toixarrut,
    forassenyat, desassenyat, curt d'enteniment, orat]
  why: Says that a person's head is empty or slow.
  why_local: Diu que una persona té el cap buit o que li costa entendre les coses.
  better: [que li costa entendre]
  examples:
    - {sentence: "Ajuda un nen [[amb dislèxia]].", candidate: curt de gambals, verdict: block}

- id: ca.intelligence.dunce
  category: pejorative
  severity: insult
  applies: person
  words: [ruc, ase, burro, somera, pollí, mula, gamarús, tòtil, mussol, lluç, besuc, soca, totxo, suro, meló, carbassot,
    moniato, albercoc, fava, bleda, figaflor, pastanaga, ceballot, sabatot, beneit, zoquete, tarugo, borinot, pardal,
    pardalot, tabalot, capsigrany, cap de ruc, panoli, cap de totxo, tros d'animal, llanut, curtet, rucàs, rucot,
    ruquet, ruca, asenot, asenàs, aset, asot, burrot, burràs, burret, burrico, somerot, someràs, mul, matxo, carabassa,
    carbassa, carabassó, cogombre, nap, bajoca, bròquil, codony, tòfona, totxana, esclop, sabata, tabal, timbal, samal,
    cabàs, càntir, oca, ànec, gall dindi, xorlit, cigró, meló d'aigua, síndria, sípia, calamar]
  equals: [neci, estult, talòs, obtús, fatu, toix, babau, beneit, ximple, estòlid, insensat, niciesa, estultícia, taujà,
    sòmines, bajà, badoc, enze, ignar, toca-sons, estupidesa, necietat, ximpleria, beneiteria, beoci, gamarús,
    capsigrany, tanoca, pallús, simplot, estupiditat, bajanada, insensatesa, totxesa, ruqueria, toixarrut, forassenyat,
    desassenyat, curt d'enteniment, orat]
  except: [sura, ruc català, ase català, napa]
  why: Calls a person stupid by comparing them to an animal, a plant or a thing.
  why_local: Tracta una persona d'estúpida comparant-la amb un animal, una planta o una cosa.
  better: [que no ho entén]
  examples:
    - {sentence: "El [[porter]] no trobava les claus.", candidate: ruc, verdict: block}
    - {sentence: "El [[porter]] no trobava les claus.", candidate: burro, verdict: block}
    - {sentence: "L'[[animal]] de la granja carrega la llenya.", candidate: ruc, verdict: allow}

- id: ca.intelligence.nonsense
  category: pejorative
  severity: mild
  words: [rucada, burrada, parida, animalada, doi]
  only_for: [error, errada, equivocació, idea, opinió, proposta, comentari, pregunta, resposta, afirmació, decisió,
    detall, argument, creença, teoria, explicació, lapsus, imprecisió]
  why: A rude word for something foolish.
  why_local: És una paraula grollera per a una cosa sense sentit.
  better: [error, idea equivocada]
  examples:
    - {sentence: "Ha fet una [[pregunta]] a classe.", candidate: burrada, verdict: review}
    - {sentence: "L'ovella [[partera]] descansa.", candidate: parida, verdict: allow}

- id: ca.intelligence.coarse
  category: vulgar
  severity: insult
  words: [gilipolles, gilipollas, gilipolla, gili, tonto del cul, gilipuertes, gilipuertas, gilipichis, agilipollat,
    gilí, tonto de merda, tonto dels collons, tontopolla, idiota de merda, imbècil de merda]
  why: A coarse insult to someone's intelligence.
  why_local: És un insult groller a la intel·ligència d'algú.
  better: [poc assenyat]
  examples:
    - {sentence: "El becari és una mica [[ximple]].", candidate: gilipolles, verdict: block}
