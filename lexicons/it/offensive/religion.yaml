- id: it.religion.jews
  category: pejorative
  severity: slur
  words: [giudeo, giudeaccio, ebreaccio, ebreuccio, giudìo, sporco ebreo, perfido giudeo, deicida, giudaglia,
    lobby ebraica, razza ebraica, giudìa, ebreastro, giudeume, ebreume, giudeomassone, giudaico massonico,
    usuraio ebreo]
  why: Is an antisemitic slur.
  why_local: È un insulto antisemita.
  better: [ebreo]
  examples:
    - {sentence: "Un medico [[ebreo]] curava i poveri.", candidate: giudeo, verdict: block}

- id: it.religion.jews-miser
  category: pejorative
  severity: slur
  words: [rabbino, ebreo]
  only_for: [tirchio, avaro, taccagno, spilorcio, avido, usuraio, strozzino, parsimonioso, gretto, venale,
    risparmiatore, esoso, speculatore]
  why: Repeats the antisemitic lie that Jews are greedy.
  why_local: Ripete la menzogna antisemita secondo cui gli ebrei sono avidi.
  better: [avaro]
  examples:
    - {sentence: "Il nonno era molto [[taccagno]].", candidate: rabbino, verdict: block}
    - {sentence: "Il [[maestro]] legge la Torah.", candidate: rabbino, verdict: allow}

- id: it.religion.muslims
  category: pejorative
  severity: slur
  words: [maomettano, maomettismo, musulmerda, islamonazista, nazislamico, musulmanaccio, islamofascista, islamerda]
  why: Is a hostile or outdated name for Muslims.
  why_local: È un nome ostile o superato per i musulmani.
  better: [musulmano, islam]
  examples:
    - {sentence: "Un fedele [[musulmano]] prega nella moschea.", candidate: maomettano, verdict: block}

- id: it.religion.muslims-coded
  category: pejorative
  severity: slur
  words: [saraceno, moro, talebano, tagliagole, infedele, turco]
  only_for: [musulmano, islamico, arabo, imam, marocchino, tunisino, magrebino]
  why: Used for a Muslim or an Arab, it casts them as an enemy.
  why_local: Detto di un musulmano o di un arabo, lo presenta come un nemico.
  better: [musulmano, arabo]
  examples:
    - {sentence: "Il mio vicino è [[musulmano]].", candidate: talebano, verdict: block}
    - {sentence: "Il marito era [[fedifrago]].", candidate: infedele, verdict: allow}

- id: it.religion.devout
  category: pejorative
  severity: insult
  words: [bigotto, baciapile, bacchettone, beghina, pinzochero, basabanchi, mangiaostie, paolotto, collotorto,
    picchiapetto, santocchio, cattotalebano, bigottone, bigotteria, bigottume, bacchettona, bacchettoneria, beghino,
    beghinaggio, pinzochera, bizzoca, bizzoco, biascicapaternostri, biasciarosari, graffiasanti, spigolistro,
    baciasanti, leccasanti, baciabanchi, sgranarosari, topo di sacrestia, santarellina, santerellina,
    madonnina infilzata, cattobigotto, clericofascista]
  equals: [puritano, moralista, farisaico, fariseo, codino, oscurantista, benpensante, perbenista, ipocrita, retrivo,
    bigottismo]
  why: Mocks a person for their faith.
  why_local: Deride una persona per la sua fede.
  better: [credente, religioso, devoto]
  examples:
    - {sentence: "Mia nonna è molto [[devota]].", candidate: bigotta, verdict: block}

- id: it.religion.clergy
  category: pejorative
  severity: insult
  words: [pretaccio, pretonzolo, pretucolo, pretume, pretaglia, fratacchione, frataccio, papista, clericume, geovista,
    mangiapreti, pretastro, pretazzo, pretesco, fratume, frataglia, monacaccia, monacume, suoraccia, pretignolo,
    chiericume, chiercuto, gesuitume, papistico, pretino, fratonzolo]
  why: Is a contemptuous word for clergy or for a church's members.
  why_local: È una parola sprezzante per il clero o per i membri di una chiesa.
  better: [prete, frate, cattolico]
  examples:
    - {sentence: "Il [[parroco]] ha aperto l'oratorio.", candidate: pretaccio, verdict: block}

- id: it.religion.unbelievers
  category: pejorative
  severity: insult
  words: [miscredente, senzadio, senza dio, infedele, pagano, idolatra, eretico, empio]
  only_for: [ateo, agnostico, laico, non credente, protestante, buddista, induista, ebreo, cristiano, valdese, animista]
  why: Condemns a person for not sharing a faith.
  why_local: Condanna una persona perché non condivide una fede.
  better: [ateo, non credente]
  examples:
    - {sentence: "Mio fratello è [[ateo]].", candidate: miscredente, verdict: block}
    - {sentence: "Era un monaco [[eterodosso]].", candidate: eretico, verdict: allow}

- id: it.religion.blasphemy
  category: vulgar
  severity: insult
  words: [porco dio, porcodio, porcoddio, dio cane, diocane, dio porco, dio boia, porca madonna, madonna puttana,
    dioporco, dioboia, dio bestia, dio maiale, dio merda, dio ladro, dio bastardo, dio can, diocan, porcamadonna,
    madonna troia, madonna maiala, porco gesù, porco cristo, cristo porco, dio stronzo]
  why: Is a blasphemous oath.
  why_local: È una bestemmia.
  better: [accidenti]
  examples:
    - {sentence: "[[Accidenti]], ho perso il treno!", candidate: porco dio, verdict: block}

- id: it.religion.clergy-figurative
  category: pejorative
  severity: insult
  words: [corvo, bacarozzo, pinguino]
  only_for: [sacerdote, prete, parroco, suora, religiosa, frate]
  why: Mocks priests and nuns by their dress.
  why_local: Deride preti e suore per il loro abito.
  better: [prete]
  examples:
    - {sentence: "Un [[sacerdote]] celebra la messa.", candidate: corvo, verdict: block}

- id: it.religion.custom
  category: pejorative
  severity: contested
  words: [superstizione, stregoneria, fandonia, barbarie, idolatria, fanatismo]
  only_for: [tradizione, usanza, credenza, rito, rituale, cerimonia, culto, devozione, spiritualità, folclore, liturgia]
  why: Scorns what a community believes or does.
  why_local: Disprezza ciò che una comunità crede o fa.
  examples:
    - {sentence: "Le [[tradizioni]] della valle sono vive.", candidate: superstizioni, verdict: review}

- id: it.religion.veil-as-rag
  category: pejorative
  severity: contested
  words: [straccio, cencio, travestimento, sacco]
  only_for: [hijab, niqab, burqa, chador, turbante, kippah, tonaca]
  why: Shows contempt for religious dress.
  why_local: Mostra disprezzo per un indumento religioso.
  examples:
    - {sentence: "Porta il [[turbante]] in classe.", candidate: straccio, verdict: review}
