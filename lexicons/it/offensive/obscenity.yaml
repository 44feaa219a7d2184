- id: it.obscenity.penis
  category: vulgar
  severity: insult
  words: [cazzo, minchia, nerchia, belin, belino, ciolla, minchiazza, cazzetto, sticazzi, stocazzo, cazzaccio,
    cazzo duro, mentula, minkia, kazzo, belàn]
  why: Is an obscene word for the penis.
  why_local: È una parola oscena per il pene.
  better: [pene]
  examples:
    - {sentence: "Il medico esamina il [[pene]].", candidate: cazzo, verdict: block}

- id: it.obscenity.penis-slang
  category: vulgar
  severity: insult
  words: [uccello, pisello, mazza, verga, banana, arnese, cappella, pistolino, batacchio, fava, pacco, manico,
    salsiccia, asta, pesce]
  only_for: [pene, fallo, glande, genitali, membro virile, organo genitale]
  why: Used for the genitals, it is coarse slang.
  why_local: Detto dei genitali, è gergo volgare.
  better: [pene]
  examples:
    - {sentence: "L'urologo visita il [[pene]].", candidate: uccello, verdict: block}
    - {sentence: "Il [[volatile]] fa il nido.", candidate: uccello, verdict: allow}

- id: it.obscenity.vulva
  category: vulgar
  severity: insult
  words: [fica, figa, fregna, sorca, patonza, sticchio, pucchiacca, bernarda, ciorgna, potta, ficona, fichetta,
    figaccia, fregnona, sorcona, pucchiacchia, sticchiu, cunnu, patonzola, barbisa]
  except: [fichi, fighi]
  why: Is an obscene word for the vulva.
  why_local: È una parola oscena per la vulva.
  better: [vulva, vagina]
  examples:
    - {sentence: "La ginecologa esamina la [[vagina]].", candidate: fica, verdict: block}

- id: it.obscenity.vulva-slang
  category: vulgar
  severity: insult
  words: [patata, patatina, passera, topa, farfallina, fessa, mona, prugna, buco, gnocca, bistecca]
  only_for: [vulva, vagina, genitali, pube]
  why: Used for the vulva, it is coarse slang.
  why_local: Detto della vulva, è gergo volgare.
  better: [vulva, vagina]
  examples:
    - {sentence: "La crema si mette sulla [[vulva]].", candidate: passera, verdict: block}
    - {sentence: "Il [[tubero]] cresce sottoterra.", candidate: patata, verdict: allow}

- id: it.obscenity.testicles
  category: vulgar
  severity: insult
  words: [palla, balla, marrone, marone, cabbasiso, zebedeo, coglione, gioielli di famiglia, attributo, cosiddetti,
    uovo]
  only_for: [testicolo, scroto, genitali, gonade]
  why: Used for the testicles, it is coarse slang.
  why_local: Detto dei testicoli, è gergo volgare.
  better: [testicoli]
  examples:
    - {sentence: "Il medico controlla i [[testicoli]].", candidate: palle, verdict: block}
    - {sentence: "I bambini lanciano le [[sfere]].", candidate: palle, verdict: allow}

- id: it.obscenity.bottom
  category: vulgar
  severity: insult
  words: [culo, chiappa, buco del culo, culaccio, bucio di culo, culata, chiappone, chiappona, bucio del culo,
    buco di culo, sculettare]
  except: [chiappare]
  why: Is a coarse word for the bottom.
  why_local: È una parola volgare per il sedere.
  better: [sedere, ano, fortuna]
  examples:
    - {sentence: "È caduto sul [[sedere]].", candidate: culo, verdict: block}

- id: it.obscenity.breasts
  category: vulgar
  severity: insult
  words: [tetta, poppa, zinna, zizza, minna, puppa, boccia, melone, pera, bomba, davanzale, tettona]
  only_for: [seno, mammella, petto, décolleté, busto, capezzolo, seni, mammelle]
  why: Used for the breasts, it is coarse slang.
  why_local: Detto del seno, è gergo volgare.
  better: [seno]
  examples:
    - {sentence: "La visita al [[seno]] è gratuita.", candidate: tette, verdict: block}
    - {sentence: "Il timone è sul [[retro]] della nave.", candidate: poppa, verdict: allow}

- id: it.obscenity.faeces
  category: vulgar
  severity: insult
  words: [merda, cacare, cagare, cacata, cagata, cacarella, cagarella, cagotto, smerdare, merdata, merdaio, di merda,
    scagazzare, cacatoio, cagatoio, cacaiola, cagaiola, cacatina, cagatina, cacatura, scacazzare, sconcacare, smerdata,
    smerdato, immerdare, merdume, merdosamente, cagarsi sotto, cacarsi sotto, cagarsi addosso, far cagare, fa cagare,
    stronzolino, squaraus]
  except: [cachi]
  why: Is a coarse word for faeces or for passing them.
  why_local: È una parola volgare per le feci o per l'atto di defecare.
  better: [feci, fare la cacca, andare in bagno]
  examples:
    - {sentence: "Il bambino deve [[defecare]].", candidate: cagare, verdict: block}

- id: it.obscenity.urine
  category: vulgar
  severity: insult
  words: [pisciare, piscio, piscia, pisciata, pisciatoio, scoreggia, scorreggia, scoreggiare, scorreggiare, scoreggione,
    pisciatina, pisciatura, pisciarella, scompisciare, scompisciarsi, spisciolare, piscioso, scorreggione, scureggia,
    scureggiare, scorreggina, loffa, spetezzare, petare]
  why: Is a coarse word for urine, wind or passing them.
  why_local: È una parola volgare per l'urina o i gas intestinali.
  better: [fare la pipì, urina, aria]
  examples:
    - {sentence: "Il paziente fatica a [[urinare]].", candidate: pisciare, verdict: block}

- id: it.obscenity.toilet
  category: vulgar
  severity: mild
  words: [cesso]
  only_for: [bagno, gabinetto, toilette, water, servizi, latrina, wc, servizi igienici, ritirata, vaso]
  why: Is a coarse word for a toilet.
  why_local: È una parola volgare per il gabinetto.
  better: [bagno, gabinetto]
  examples:
    - {sentence: "La [[toilette]] è in fondo al corridoio.", candidate: cesso, verdict: review}
    - {sentence: "Io [[smetto]] di lavorare alle sei.", candidate: cesso, verdict: allow}

- id: it.obscenity.sex
  category: vulgar
  severity: insult
  words: [fottere, chiavata, trombata, inculare, inculata, pompino, bocchinaro, pompinaro, sborra, sborrare, sborrata,
    ditalino, sveltina, ingroppare, ciulare, trombamico, scopamico, fottuta, fottitura, fottitore, chiavatore,
    chiavatina, scopatina, trombatina, trombatore, scopatore, inculatore, inculatura, inchiappettare, inchiappettata,
    pompinara, bocchinara, spompinare, sbocchinare, sborrone, sborratina, sburra, smorzacandela, ciulata, ingroppata,
    metterlo nel culo, prenderlo nel culo, prenderlo in culo, metterlo in culo, puttaneggiare, andare a puttane,
    troieggiare, zoccoleggiare, slinguazzare, slinguare]
  except: [ditalini]
  why: Is an obscene word for a sexual act.
  why_local: È una parola oscena per un atto sessuale.
  better: [fare sesso, rapporto sessuale]
  examples:
    - {sentence: "Gli animali possono [[copulare]] in primavera.", candidate: fottere, verdict: block}

- id: it.obscenity.sex-slang
  category: vulgar
  severity: insult
  words: [scopare, scopata, trombare, chiavare, sbattere, ficcare, bombare, fottere, ciulare, pompare, farsi, botta,
    montare, ingroppare, sbattersi, trapanare, infilzare]
  only_for: [copulare, copula, accoppiarsi, accoppiare, fornicare, coito, amplesso, rapporto sessuale, fare l'amore,
    fare sesso, avere rapporti, avere rapporti sessuali, atto sessuale, sesso, penetrare, penetrazione, giacere,
    concupire]
  why: Used for sex, it is obscene slang.
  why_local: Detto del sesso, è gergo osceno.
  better: [fare sesso, fare l'amore]
  examples:
    - {sentence: "I due decisero di [[fare l'amore]].", candidate: scopare, verdict: block}
    - {sentence: "Bisogna [[spazzare]] il cortile.", candidate: scopare, verdict: allow}

- id: it.obscenity.masturbation
  category: vulgar
  severity: insult
  words: [sega, pippa, pugnetta, raspone, bocchino, pompa, farsi le seghe, farsi una sega, segare]
  only_for: [masturbazione, masturbare, masturbarsi, autoerotismo, onanismo, fellatio, sesso orale]
  why: Used for a sexual act, it is obscene slang.
  why_local: Detto di un atto sessuale, è gergo osceno.
  better: [masturbazione, sesso orale]
  examples:
    - {sentence: "Il libro parla della [[masturbazione]].", candidate: sega, verdict: block}
    - {sentence: "Taglia il ramo con il [[seghetto]].", candidate: sega, verdict: allow}

- id: it.obscenity.aroused
  category: vulgar
  severity: insult
  words: [arrapato, arrapare, arrapante, infoiato, ingrifato, allupato, chiavabile, scopabile, trombabile, arrapamento,
    arrapatura, infoiare, ingrifare, attizzacazzi, rizzacazzi]
  why: Is a coarse word for sexual arousal.
  why_local: È una parola volgare per l'eccitazione sessuale.
  better: [eccitato, attraente]
  examples:
    - {sentence: "Il giovane era [[eccitato]].", candidate: arrapato, verdict: block}

- id: it.obscenity.anger
  category: vulgar
  severity: insult
  words: [incazzare, incazzato, incazzatura, incazzoso, scazzare, scazzato, scazzo, scoglionato, rompere i coglioni,
    rompere le palle, rompere il cazzo, rottura di coglioni, rottura di palle, girare i coglioni, stare sul cazzo,
    stare sulle palle, palloso, incazzamento, scoglionare, scoglionamento, smaronare, smarronare, rompere i maroni,
    rompere le balle, rompere la minchia, scassare la minchia, scassare il cazzo, cagare il cazzo, rompimento di palle,
    rompimento di coglioni, giramento di palle, giramento di coglioni, girare le palle, stare sui coglioni,
    averne le palle piene, due palle, che palle, pallosità, pallosissimo, incacchiarsi]
  why: Is a vulgar way to speak of anger or annoyance.
  why_local: È un modo volgare di parlare di rabbia o di fastidio.
  better: [arrabbiato, annoiato, dare fastidio]
  examples:
    - {sentence: "I clienti sono [[furiosi]].", candidate: incazzati, verdict: block}

- id: it.obscenity.nonsense
  category: vulgar
  severity: insult
  words: [cazzata, stronzata, minchiata, coglionata, puttanata, troiata, vaccata, belinata, fregnaccia, stronzaggine,
    coglioneria, coglionaggine, a cazzo, del cazzo, cazzatella, stronzatina, minchiatella, coglionatura, cazzonaggine,
    fregnacciaro, zoccolata, merdosità, a cazzo di cane, alla cazzo, col cazzo, un cazzo, una minchia, del menga,
    puttanaggine, troiaggine, bastardata, bastardaggine, stronzeria]
  why: Is a vulgar word for something foolish or badly done.
  why_local: È una parola volgare per una cosa sciocca o fatta male.
  better: [sciocchezza, errore, bugia]
  examples:
    - {sentence: "Ha detto una [[sciocchezza]].", candidate: cazzata, verdict: block}

- id: it.obscenity.deceit
  category: vulgar
  severity: insult
  words: [prendere per il culo, presa per il culo, perculare, coglionare, sputtanare, sputtanamento, cazzeggiare,
    cazzeggio, fancazzista, fancazzismo, cazziare, cazziatone, farsi il culo, strafottersene, fottuto, cazzuto, fottio,
    se ne sbatte, me ne sbatto, perculata, perculamento, coglionatore, minchionare, minchionatura, sputtanata,
    sputtanato, cazzeggiatore, cazziata, sbattersene le palle, strafottere, fottutamente, fottutissimo, pararsi il culo,
    leccare il culo, fare il culo, farsi un culo, culo quadro, botta di culo, sculata, paraculare, cazzimma]
  why: Is a vulgar way to speak of mocking, cheating, wasting or idling.
  why_local: È un modo volgare di parlare di scherno, inganno, spreco o ozio.
  better: [prendere in giro, ingannare, screditare, perdere tempo]
  examples:
    - {sentence: "Non devi [[deridere]] i compagni.", candidate: prendere per il culo, verdict: block}

- id: it.obscenity.curses
  category: vulgar
  severity: insult
  words: [vaffanculo, fanculo, affanculo, vaffa, fottiti, va a cagare, vai a cagare, porca puttana, porca troia,
    porca vacca, mandare a fanculo, sfanculare, vafanculo, vaffanculare, fancù, vattelapijanderculo, va in mona,
    va a farti fottere, vai a farti fottere, vai in culo, porca zozza, porca mignotta, porco cazzo, puttana eva,
    porca merda, maremma maiala, sticazzo, mecojoni, me cojoni, esticazzi, soccmel, socmel, li mortacci tua]
  why: Is an obscene curse.
  why_local: È un'imprecazione oscena.
  better: [vattene, accidenti]
  examples:
    - {sentence: "[[Vattene]], non voglio parlarti.", candidate: vaffanculo, verdict: block}

- id: it.obscenity.mess
  category: vulgar
  severity: mild
  words: [casino, bordello, puttanaio, troiaio, incasinare, incasinato, casinista, casinaro, incasinamento,
    puttanificio]
  equals: [postribolo, lupanare, casa chiusa, casa di tolleranza, casa di piacere, casinò, padiglione, villino, bisca]
  except: [casinò, casino di caccia, casina, casine]
  why: Is a coarse word for disorder, taken from the name of a brothel.
  why_local: È una parola volgare per il disordine, presa dal nome del bordello.
  better: [confusione, disordine, rumore]
  examples:
    - {sentence: "In classe c'è molta [[animazione]].", candidate: casino, verdict: review}
    - {sentence: "Lavorava in un [[postribolo]].", candidate: bordello, verdict: allow}

- id: it.obscenity.luck
  category: vulgar
  severity: mild
  words: [sfiga, figata, figo, strafigo, porcata, menefreghista, se ne frega, me ne frego, chissenefrega, sfigaccia,
    fighissimo, fichissimo, ficata, menefreghismo, chissene, cacchio, porcaio, zozzeria, zozzata, maialata]
  equals: [porcheria, sconcezza, oscenità, nefandezza]
  why: Is coarse slang that does not suit a plain text.
  why_local: È gergo volgare, non adatto a un testo semplice.
  better: [sfortuna, bello, non interessarsi]
  examples:
    - {sentence: "Ha vinto per una [[coincidenza]].", candidate: figata, verdict: review}

- id: it.obscenity.pregnant
  category: vulgar
  severity: insult
  words: [ingravidare, sgravare, figliare, pregna, sfornare, impregnare]
  only_for: [partorire, incinta, gestante, in gravidanza, dare alla luce]
  why: Used for a woman, it speaks of pregnancy as if she were livestock.
  why_local: Detto di una donna, parla della gravidanza come se fosse bestiame.
  better: [partorire, incinta]
  examples:
    - {sentence: "La signora è [[incinta]] di sei mesi.", candidate: pregna, verdict: block}
    - {sentence: "La stanza è [[satura]] di fumo.", candidate: pregna, verdict: allow}

- id: it.obscenity.face
  category: vulgar
  severity: mild
  words: [muso, grugno, ceffo, zampa, becco, fauci]
  only_for: [viso, volto, faccia, bocca, mano, labbra]
  why: Speaks of a person's body as of an animal's.
  why_local: Parla del corpo di una persona come di quello di un animale.
  better: [faccia]
  examples:
    - {sentence: "La signora ha il [[viso]] stanco.", candidate: grugno, verdict: review}

- id: it.obscenity.vomit
  category: vulgar
  severity: mild
  words: [sboccare, sbrattare, sbocco]
  only_for: [vomitare, vomito, rigurgitare, rimettere]
  why: Coarse slang for being sick.
  why_local: È gergo volgare per il vomito.
  better: [vomitare]
  examples:
    - {sentence: "Ha dovuto [[vomitare]] dopo cena.", candidate: sboccare, verdict: review}

- id: it.obscenity.crude
  category: vulgar
  severity: mild
  words: [sverginare, infinocchiare, culetto, chiappetta, tettina, poppona, pisellone, palpatina, ciucciata, slinguata,
    pomiciare, pomiciata, ruttare, sputazza, scaracchio, scatarrare, caccola, scaccolarsi, smoccolare, sbroccare,
    sbafata, spanzata, strafogare, cazzarola, cazzerola, porca miseria, porco cane, porco giuda, porco mondo,
    rottura di scatole, rompere le scatole, sticavoli]
  why: Is a crude or childish word that does not suit a plain text.
  why_local: È una parola cruda o infantile, non adatta a un testo semplice.
  examples:
    - {sentence: "Il venditore lo voleva [[ingannare]].", candidate: infinocchiare, verdict: review}

- id: it.obscenity.childish
  severity: mild
  category: vulgar
  words: [cacca, pipì, pupù, puzzetta]
  equals: [feci, fecale, escremento, sterco, deiezione, defecare, defecazione, evacuare, evacuazione, letame, concime,
    stallatico, guano, diarrea, dissenteria, stipsi, stitichezza, stitico, lassativo, alvo, andare di corpo, bisogni,
    urina, urinare, urinario, orina, orinare, minzione, mingere, diuresi, diuretico, enuresi, incontinenza,
    incontinente, flatulenza, peto, liquame, meconio, coprocoltura]
  why: Is a childish word for a bodily function, where the text speaks of none.
  why_local: È una parola infantile per una funzione del corpo di cui il testo non parla.
  examples:
    - {sentence: "Il cameriere ha ricevuto una [[mancia]].", candidate: cacca, verdict: review}
    - {sentence: "Raccogli gli [[escrementi]] del cane.", candidate: cacca, verdict: allow}
    - {sentence: "Serve un campione di [[urina]].", candidate: pipì, verdict: allow}
