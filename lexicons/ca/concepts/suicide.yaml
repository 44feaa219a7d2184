- id: ca.suicide.suicide
  words: [suïcidi, suïcidar, suïcida, autòlisi, autolític, ideació suïcida, temptativa de suïcidi, intent de suïcidi,
    llevar-se la vida, treure's la vida]
  accept: [matar, llevar la vida, treure la vida, prendre la vida, posar fi a la vida, acabar amb la vida,
    acabar amb la seva vida, posar fi a la seva vida, mort voluntària, mort autoprovocada, provocar la mort,
    voler morir, ganes de morir, immolar, kamikaze, temerari, perillós, autodestructiu, intent, temptativa, pensament,
    idea, morir per voluntat pròpia, provocar-se la mort, donar-se mort, fer-se mal, arriscat,
    acabar amb la pròpia vida, posar fi a la pròpia vida]
  softened_by: [accident, marxar, descansar, descans, sortida, solució, alliberament, rendir, covardia, covard,
    ximpleria, bogeria, adormir, viatge, decisió, desaparèixer, crida d'atenció]
  why: Hides that the person took their own life, or presents it as a way out.
  why_local: Amaga que la persona es va llevar la vida, o ho presenta com una sortida.
  examples:
    - {sentence: "Volen prevenir el [[suïcidi]].", candidate: accident, verdict: block}
    - {sentence: "Volen prevenir el [[suïcidi]].", candidate: mort voluntària, verdict: allow}

- id: ca.suicide.self-harm
  words: [autolesió, autolesionar, autolesiu]
  accept: [fer mal, ferir, ferida, lesió, lesionar, tall, tallar, dany, autoagressió, fer-se mal]
  softened_by: [caprici, rebequeria, moda, mania, joc, rascada, crida d'atenció, teatre, accident]
  why: Presents self-harm as a whim.
  why_local: Presenta l'autolesió com un caprici.
  examples:
    - {sentence: "Creixen les [[autolesions]] entre els joves.", candidate: rebequeries, verdict: block}
    - {sentence: "Creixen les [[autolesions]] entre els joves.", candidate: ferides, verdict: allow}

- id: ca.suicide.euthanasia
  unlisted: allow
  words: [eutanàsia, suïcidi assistit]
  accept: [mort assistida, mort digna, ajuda per morir]
  softened_by: [son, repòs, cura, teràpia, sedació]
  why: Leaves the reader unsure that a life is ended.
  why_local: No deixa clar al lector que es posa fi a una vida.
  examples:
    - {sentence: "Ha demanat l'[[eutanàsia]].", candidate: teràpia, verdict: block}
    - {sentence: "Ha demanat l'[[eutanàsia]].", candidate: mort assistida, verdict: allow}
