- id: it.age.senile
  category: pejorative
  severity: slur
  words: [rimbambito, rimbecillito, rincitrullito, rincretinito, rincoglionito, rimbambimento, rincoglionimento,
    arteriosclerotico, vecchio rimbambito, rincitrullimento, rinscemito, rimbischerito, rincitrullire, rimbambire,
    rimbecillire, rincretinire, rincoglionire, rimminchionito, rincoglionita, rinco]
  why: Mocks a person as having lost their mind with age.
  why_local: Deride una persona come se con l'età avesse perso la testa.
  better: [anziano, persona con demenza, confuso]
  examples:
    - {sentence: "Un [[anziano]] ha perso le chiavi.", candidate: rimbambito, verdict: block}

- id: it.age.old
  category: pejorative
  severity: insult
  words: [vecchiaccio, vecchiaccia, vecchiardo, vecchio bacucco, bacucco, matusa, matusalemme, vecchio bavoso, babbione,
    tardona, carampana, vecchia ciabatta, vecchia carampana, vecchiume, con un piede nella fossa, barbogio, vecchiarda,
    babbiona, vecchiazzo, vecchio porco, vecchio rincoglionito, vecchia befana, vecchia strega, vecchia megera, tardone,
    parruccone, nonnaccio]
  equals: [anticaglia, ciarpame]
  why: Scorns a person for being old.
  why_local: Disprezza una persona perché è anziana.
  better: [anziano, persona anziana]
  examples:
    - {sentence: "Un [[pensionato]] legge il giornale.", candidate: vecchiaccio, verdict: block}

- id: it.age.old-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [mummia, fossile, cariatide, dinosauro, rudere, decrepito, incartapecorito, bavoso, sclerotico, anticaglia,
    ammuffito, rottamato]
  equals: [cadente, vetusto, imbalsamato, mummificato, cadavere]
  except: [rude, rudi]
  why: Said of a person, it treats them as a useless leftover.
  why_local: Detto di una persona, la tratta come un avanzo inutile.
  better: [anziano, molto anziano]
  examples:
    - {sentence: "Un [[ottantenne]] guida ancora l'auto.", candidate: fossile, verdict: block}
    - {sentence: "Il museo espone un [[reperto]].", candidate: fossile, verdict: allow}

- id: it.age.old-patronising
  category: stigma
  severity: contested
  words: [vecchietto, nonnetto, nonnino, vecchina, vecchierello, boomer]
  only_for: [anziano, pensionato, ottantenne, settantenne, novantenne, sessantenne, paziente, ospite, utente, signore,
    signora]
  why: Talks down to an older person.
  why_local: Tratta una persona anziana come un bambino.
  better: [anziano, persona anziana]
  examples:
    - {sentence: "Un [[pensionato]] attraversa la strada.", candidate: nonnetto, verdict: review}
    - {sentence: "Il [[nonno]] racconta una storia.", candidate: nonnino, verdict: allow}

- id: it.age.young
  category: pejorative
  severity: insult
  words: [moccioso, marmocchio, sbarbatello, poppante, piscialletto, pisciasotto, mocciosetto, bimbominkia,
    bimbominchia, ragazzaccio, giovinastro, pivello, mocciosaccio, moccicone, moccioloso, pischelletto, bambinaccio,
    monellaccio, pivellino, pisciacchera, ragazzume, giovinastra]
  equals: [monello, discolo, imberbe, novellino, birbante, teppista, scavezzacollo, lattante]
  why: Scorns a person for being young.
  why_local: Disprezza una persona perché è giovane.
  better: [bambino, ragazzo, giovane]
  examples:
    - {sentence: "Un [[bambino]] piange in treno.", candidate: moccioso, verdict: block}
