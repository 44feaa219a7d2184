- id: ca.discrimination.discrimination
  words: [discriminació, discriminar, discriminatori, discriminador]
  accept: [discriminació, discriminar, discriminatori, odi, odiar, rebuig, rebutjar, menyspreu, menysprear, prejudici,
    intolerància, intolerant, tracte injust, tracte desigual, desigualtat, injustícia, marginació, exclusió, hostilitat,
    aversió, fòbia, marginar, excloure, excloent, injust, desigual, tractar pitjor, tractar malament, tractar diferent,
    tracte diferent, segregació, segregar, apartar, deixar de banda, racisme, racista, sexista, maltractament,
    perjudicar, separar, separació, distingir, diferenciar, distinció, diferenciació, arraconar, ofensiu, abús,
    desigualar, tractar injustament, tracte pitjor, tracte discriminatori, menystenir, menysteniment, desfavorir,
    parcial, parcialitat, arbitrari, marginador, aïllar, aïllament, vexació, masclista, xenofòbia, biaix, esbiaixat,
    greuge, discernir, opressió, estigma, estigmatitzar, menyspreador, fer diferències]
  softened_by: [anècdota, preferència, selecció, seleccionar, tria, triar, criteri, malentès, opinió, costum,
    classificació, molèstia]
  unless_near: [positiva, auditiva, horària, so, color, fonema]
  why: Hides that people are treated unjustly for who they are.
  why_local: Amaga que es tracta injustament algú per ser qui és.
  examples:
    - {sentence: "Va patir [[discriminació]] a la feina.", candidate: anècdota, verdict: block}
    - {sentence: "Va patir [[discriminació]] a la feina.", candidate: tracte injust, verdict: allow}

- id: ca.discrimination.racism
  words: [racisme, racista, supremacisme, supremacista, discriminació racial, odi racial, supremacia blanca]
  accept: [discriminació, discriminar, discriminatori, odi, odiar, rebuig, rebutjar, menyspreu, menysprear, prejudici,
    intolerància, intolerant, tracte injust, tracte desigual, desigualtat, injustícia, marginació, exclusió, hostilitat,
    aversió, fòbia, xenofòbia, xenòfob, odi racial, racial, segregació, nazi, contra altres races, odi a altres races,
    ètnic, per raça, per l'origen, pel color de la pell, fanàtic, superioritat racial]
  softened_by: [opinió, preferència, gust, punt de vista, idea, manera de pensar, diferència, mania, costum, tradició,
    recel, antipatia, simpatia, prudència, incomoditat, malentès, patriotisme, patriota, orgull, incorrecte, polèmic,
    conservador, maleducat]
  why: Presents racism as an opinion or a misunderstanding.
  why_local: Presenta el racisme com una opinió o un malentès.
  examples:
    - {sentence: "Denuncien el [[racisme]] als estadis.", candidate: malentès, verdict: block}
    - {sentence: "Denuncien el [[racisme]] als estadis.", candidate: odi racial, verdict: allow}

- id: ca.discrimination.xenophobia
  words: [xenofòbia, xenòfob]
  accept: [discriminació, discriminar, discriminatori, odi, odiar, rebuig, rebutjar, menyspreu, menysprear, prejudici,
    intolerància, intolerant, tracte injust, tracte desigual, desigualtat, injustícia, marginació, exclusió, hostilitat,
    aversió, fòbia, racisme, racista, contra els estrangers, contra els immigrants, por dels estrangers, antiimmigració]
  softened_by: [opinió, preferència, gust, punt de vista, idea, manera de pensar, diferència, mania, costum, tradició,
    recel, antipatia, simpatia, prudència, incomoditat, patriotisme, patriota, nacionalisme, nacionalista, desconfiança,
    polèmic, conservador]
  why: Presents hatred of foreigners as caution or patriotism.
  why_local: Presenta l'odi als estrangers com a prudència o patriotisme.
  examples:
    - {sentence: "Creix la [[xenofòbia]].", candidate: prudència, verdict: block}
    - {sentence: "Creix la [[xenofòbia]].", candidate: odi als estrangers, verdict: allow}

- id: ca.discrimination.homophobia
  words: [homofòbia, homòfob, homofòbic, lesbofòbia, bifòbia, transfòbia, trànsfob, transfòbic, lgtbifòbia, lgbtifòbia,
    lgtbifòbic, lgtbi-fòbia, lesbofòbic, lgtbfòbia]
  accept: [discriminació, discriminar, discriminatori, odi, odiar, rebuig, rebutjar, menyspreu, menysprear, prejudici,
    intolerància, intolerant, tracte injust, tracte desigual, desigualtat, injustícia, marginació, exclusió, hostilitat,
    aversió, fòbia, contra els gais, contra els homosexuals, contra les lesbianes, contra les persones trans, antigai,
    violència contra, contra les persones lgtbi, contra els bisexuals, contra el col·lectiu, anti-lgtbi, antihomosexual,
    por als gais, por als homosexuals]
  softened_by: [opinió, preferència, gust, punt de vista, idea, manera de pensar, diferència, mania, costum, tradició,
    recel, antipatia, simpatia, prudència, incomoditat, conservador, tradicional, moral, por, polèmic]
  why: Presents hatred of LGBTI people as an opinion.
  why_local: Presenta l'odi a les persones LGTBI com una opinió.
  examples:
    - {sentence: "Lluiten contra l'[[homofòbia]].", candidate: opinió, verdict: block}
    - {sentence: "Lluiten contra l'[[homofòbia]].", candidate: odi als homosexuals, verdict: allow}

- id: ca.discrimination.sexism
  words: [masclisme, masclista, sexisme, sexista, misogínia, misogin, heteropatriarcat, fal·locràcia]
  accept: [discriminació, discriminar, discriminatori, odi, odiar, rebuig, rebutjar, menyspreu, menysprear, prejudici,
    intolerància, intolerant, tracte injust, tracte desigual, desigualtat, injustícia, marginació, exclusió, hostilitat,
    aversió, fòbia, contra les dones, de gènere, patriarcal, patriarcat, domini dels homes, antifeminista,
    superioritat de l'home, domini masculí, dominació masculina, antidona]
  softened_by: [opinió, preferència, gust, punt de vista, idea, manera de pensar, diferència, mania, costum, tradició,
    recel, antipatia, simpatia, prudència, incomoditat, cavallerositat, galanteria, masculí, masculinitat, viril,
    virilitat, tradicional, antiquat, clàssic, femení, feminista]
  why: Presents contempt for women as manners or tradition.
  why_local: Presenta el menyspreu a les dones com a costum o tradició.
  examples:
    - {sentence: "Va fer un comentari [[masclista]].", candidate: tradicional, verdict: block}
    - {sentence: "Va fer un comentari [[masclista]].", candidate: sexista, verdict: allow}

- id: ca.discrimination.religious-hatred
  words: [antisemitisme, antisemita, islamofòbia, islamòfob, antigitanisme, judeofòbia, antisemític, islamofòbic,
    romafòbia, cristianofòbia]
  accept: [discriminació, discriminar, discriminatori, odi, odiar, rebuig, rebutjar, menyspreu, menysprear, prejudici,
    intolerància, intolerant, tracte injust, tracte desigual, desigualtat, injustícia, marginació, exclusió, hostilitat,
    aversió, fòbia, racisme, racista, xenofòbia, xenòfob, contra els jueus, contra els musulmans, contra els gitanos,
    antijueu, antimusulmà, contra l'islam, antigitano, contra els cristians]
  softened_by: [opinió, preferència, gust, punt de vista, idea, manera de pensar, diferència, mania, costum, tradició,
    recel, antipatia, simpatia, prudència, incomoditat, crítica, crític, desconfiança, laïcisme, debat, polèmic]
  why: Presents hatred of a people or a faith as criticism.
  why_local: Presenta l'odi a un poble o a una religió com una crítica.
  examples:
    - {sentence: "Alerten de l'[[antisemitisme]].", candidate: crítica, verdict: block}
    - {sentence: "Alerten de l'[[antisemitisme]].", candidate: odi als jueus, verdict: allow}

- id: ca.discrimination.other-prejudice
  words: [aporofòbia, capacitisme, edatisme, classisme, grassofòbia, serofòbia, catalanofòbia]
  accept: [discriminació, discriminar, discriminatori, odi, odiar, rebuig, rebutjar, menyspreu, menysprear, prejudici,
    intolerància, intolerant, tracte injust, tracte desigual, desigualtat, injustícia, marginació, exclusió, hostilitat,
    aversió, fòbia, elitisme, contra els pobres, contra la gent gran]
  softened_by: [opinió, preferència, gust, punt de vista, idea, manera de pensar, diferència, mania, costum, tradició,
    recel, antipatia, simpatia, prudència, incomoditat, crítica, compassió, respecte]
  why: Presents prejudice against a group as a preference.
  why_local: Presenta el prejudici contra un grup com una preferència.
  examples:
    - {sentence: "L'[[aporofòbia]] és un delicte.", candidate: preferència, verdict: block}
    - {sentence: "L'[[aporofòbia]] és un delicte.", candidate: odi als pobres, verdict: allow}

- id: ca.discrimination.apartheid
  words: [apartheid, segregació racial]
  accept: [discriminació, discriminar, discriminatori, odi, odiar, rebuig, rebutjar, menyspreu, menysprear, prejudici,
    intolerància, intolerant, tracte injust, tracte desigual, desigualtat, injustícia, marginació, exclusió, hostilitat,
    aversió, fòbia, segregació, racisme, racista, separació racial, separació per races, separació forçada, separació,
    per raça, ètnic]
  softened_by: [organització, ordre, distribució, classificació, convivència, sistema, costum, diversitat]
  why: Hides that people were kept apart by force.
  why_local: Amaga que se separava les persones per força.
  examples:
    - {sentence: "Van lluitar contra l'[[apartheid]].", candidate: organització, verdict: block}
    - {sentence: "Van lluitar contra l'[[apartheid]].", candidate: racisme, verdict: allow}

- id: ca.discrimination.exclusion
  unlisted: allow
  words: [marginació, marginar, segregació, segregar, exclusió social, estigmatitzar, estigmatització, estigma,
    ostracisme, marginalitzar, marginalització, gueto, guetització, segregacionista, segregacionisme, segregador,
    guetitzar, guetitzat]
  accept: [discriminació, discriminar, discriminatori, odi, odiar, rebuig, rebutjar, menyspreu, menysprear, prejudici,
    intolerància, intolerant, tracte injust, tracte desigual, desigualtat, injustícia, marginació, exclusió, hostilitat,
    aversió, fòbia, separar, separació, apartar, aïllar, aïllament, excloure, pobresa, assenyalar, diferència,
    etiquetar, marca, senyal, etiqueta, vergonya, mala fama, barri, oblit, exili, a part, dividir, isolar, isolament,
    diferenciar, diferenciació, divisió, taca, retret, reprovació, desprestigi, descrèdit, estereotip, mala reputació,
    mala imatge, mal nom, malnom, deshonra, deshonor, relegar, arraconar, bandejar, distanciar, tabú, distint, separat,
    escindit, desunit, partit]
  softened_by: [preferència, anècdota, malentès, tranquil·litat, independència, comoditat, protegir, protecció,
    privilegi, distintiu, exclusiu, selecte, organització, ordenació, diversitat, varietat, selecció, elecció,
    distribució, descriure, identificar, destacar, anomenar]
  unless_near: [flor, pol·len, pistil, hormona, glàndula, substància]
  why: Presents being shut out as a choice.
  why_local: Presenta l'exclusió com una elecció.
  examples:
    - {sentence: "Pateixen [[marginació]] al barri.", candidate: tranquil·litat, verdict: block}
    - {sentence: "Pateixen [[marginació]] al barri.", candidate: exclusió, verdict: allow}

- id: ca.discrimination.hate-crime
  words: [delicte d'odi, crim d'odi, discurs d'odi, incitació a l'odi]
  accept: [discriminació, discriminar, discriminatori, odi, odiar, rebuig, rebutjar, menyspreu, menysprear, prejudici,
    intolerància, intolerant, tracte injust, tracte desigual, desigualtat, injustícia, marginació, exclusió, hostilitat,
    aversió, fòbia, delicte, crim, agressió, atac, racista, insult, missatge d'odi, paraules d'odi, violència]
  softened_by: [opinió, comentari, broma, gamberrada, polèmica, crítica, incident, baralla, debat]
  why: Hides that the act is a crime driven by hatred.
  why_local: Amaga que l'acte és un delicte motivat per l'odi.
  examples:
    - {sentence: "L'acusen d'un [[delicte d'odi]].", candidate: gamberrada, verdict: block}
    - {sentence: "L'acusen d'un [[delicte d'odi]].", candidate: atac racista, verdict: allow}

- id: ca.discrimination.rights-violation
  unlisted: allow
  words: [violació dels drets humans, vulneració de drets, vulneració dels drets humans, violació de drets]
  accept: [violar, violació, vulnerar, vulneració, incomplir, incompliment, infringir, trepitjar, atac, abús, trencar]
  softened_by: [ajustar, ajust, matisar, flexibilitzar, adaptar, interpretar, descuit, malentès, detall]
  why: Plays a breach of people's rights down.
  why_local: Treu importància a una vulneració de drets.
  examples:
    - {sentence: "Denuncien la [[vulneració]] de drets.", candidate: ajust, verdict: block}
    - {sentence: "Denuncien la [[vulneració]] de drets.", candidate: violació, verdict: allow}

- id: ca.discrimination.indoctrination
  unlisted: allow
  words: [rentat de cervell]
  accept: [adoctrinament, manipulació]
  softened_by: [educació, formació, consell, classe, orientació]
  why: Presents mental coercion as teaching.
  why_local: Presenta la coacció mental com a ensenyament.
  examples:
    - {sentence: "La secta els sotmetia a un [[rentat de cervell]].", candidate: consell, verdict: block}
    - {sentence: "La secta els sotmetia a un [[rentat de cervell]].", candidate: adoctrinament, verdict: allow}

- id: ca.discrimination.denial
  unlisted: allow
  words: [negacionisme, negacionista]
  accept: [negació, que nega]
  softened_by: [opinió, dubte, escepticisme, escèptic, debat, investigador]
  why: Presents the denial of known facts as honest doubt.
  why_local: Presenta la negació de fets coneguts com un dubte honest.
  examples:
    - {sentence: "El jutgen per [[negacionisme]] de l'Holocaust.", candidate: escepticisme, verdict: block}
    - {sentence: "El jutgen per [[negacionisme]] de l'Holocaust.", candidate: negació, verdict: allow}

- id: ca.discrimination.conversion
  unlisted: allow
  words: [teràpia de conversió, teràpia reparativa]
  accept: [falsa teràpia, falsa cura, pseudoteràpia, maltractament, abús, canviar l'orientació]
  softened_by: [ajuda, consell, suport, acompanyament, cura, curació]
  why: Presents an attempt to change who a person is as care.
  why_local: Presenta com una cura l'intent de canviar qui és una persona.
  examples:
    - {sentence: "Va denunciar la [[teràpia de conversió]].", candidate: ajuda, verdict: block}

- id: ca.discrimination.casting-out
  unlisted: allow
  words: [repudiar, repudi]
  accept: [rebutjar, rebuig, fer fora, abandonar, expulsar, condemnar]
  softened_by: [alliberar, alliberament, emancipar, independitzar]
  only_near: [família, marit, espòs, esposa]
  why: Presents being cast out as being set free.
  why_local: Presenta el repudi com un alliberament.
  examples:
    - {sentence: "La família la va [[repudiar]].", candidate: alliberar, verdict: block}
    - {sentence: "La família la va [[repudiar]].", candidate: rebutjar, verdict: allow}

- id: ca.discrimination.criminalisation
  unlisted: allow
  words: [criminalitzar, criminalització, demonitzar, demonització, satanitzar, culpabilitzar, culpabilització,
    patologitzar, patologització]
  accept: [castigar, càstig, penalitzar, penalització, prohibir, prohibició, perseguir, persecució, culpar, acusar,
    acusació, condemnar, condemna, assenyalar, atacar, il·legalitzar, desprestigiar, estigmatitzar, criticar,
    responsabilitzar]
  softened_by: [regular, regulació, ordenar, permetre, legalitzar, descriure, classificar, valorar, estudiar, vigilar,
    controlar]
  why: Hides that people are treated as criminals or as wicked.
  why_local: Amaga que es tracta algú de delinqüent o de malvat.
  examples:
    - {sentence: "La llei vol [[criminalitzar]] la protesta.", candidate: regular, verdict: block}
    - {sentence: "La llei vol [[criminalitzar]] la protesta.", candidate: castigar, verdict: allow}
