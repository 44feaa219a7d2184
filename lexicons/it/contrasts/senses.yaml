# Italian contrasts: what the senses tell, and nature. Model-written; awaiting review by native speakers.

- id: it.senses.hot
  poles:
    - [caldo, calore, bollente, rovente, torrido, ardente, cocente, afoso, caldura, canicola, infuocato, incandescente,
       afa, calura, scottante, caldissimo, arroventato, scottare, ardore, bruciante]
    - [freddo, gelido, gelo, ghiacciato, glaciale, gelato, fresco, algido, rigido, frescura, polare, freddissimo,
       ghiaccio, raggelante, freddezza, intirizzito]

- id: it.senses.heat
  poles:
    - [scaldare, riscaldare, riscaldamento, surriscaldare, arroventare, surriscaldamento, intiepidire]
    - [raffreddare, raffreddamento, rinfrescare, refrigerare, gelare, congelare, ghiacciare, refrigerazione,
       refrigerante, rinfrescante, raggelare]

- id: it.senses.freeze
  poles:
    - [congelare, gelare, ghiacciare, surgelare, solidificare, congelamento, solidificazione]
    - [scongelare, sciogliere, sciolto, fondere, fuso, liquefare, disgelo, fusione, sgelare, scioglimento]

- id: it.senses.wet
  poles:
    - [bagnato, umido, fradicio, zuppo, madido, intriso, umidità, bagnare, inumidire, inzuppare, irrigare, piovoso,
       annaffiare, inzuppato, rorido, grondante, acquoso, umettare, irrorare, innaffiare, irrigazione, irriguo,
       bagnatura]
    - [asciutto, secco, arido, asciugare, seccare, essiccare, aridità, siccità, prosciugare, riarso, inaridire,
       disseccare, siccitoso, secchezza, disidratato, desertico, essiccazione, prosciugamento, desertificazione]

- id: it.senses.bright
  poles:
    - [luminoso, luce, chiaro, splendente, brillante, lucente, radioso, fulgido, illuminato, luminosità, chiarore,
       sfolgorante, scintillante, splendore, fulgore, bagliore, sfavillante, rilucente, splendere, brillare,
       risplendere, rifulgere, luccicante, raggiante, smagliante, abbagliante, lucentezza, sfolgorare, solare, assolato,
       illuminazione, luminescente, fosforescente, fluorescente, fiammeggiante, lucore, sfavillare, raggiare,
       scintillare, rilucere]
    - [buio, scuro, oscuro, tenebra, tenebroso, oscurità, cupo, fosco, ombra, ombroso, tetro, penombra, caliginoso,
       oscurato, tenebre, crepuscolare, plumbeo, opaco, smorto, fioco, oscuramento, ombreggiato, ottenebrato]

- id: it.senses.light-up
  poles:
    - [illuminare, rischiarare, schiarire, lumeggiare]
    - [oscurare, offuscare, scurire, ottenebrare, adombrare, rabbuiare, annerire]

- id: it.senses.glossy
  poles:
    - [lucido, lucente, brillante]
    - [opaco]

- id: it.senses.transparent
  poles:
    - [trasparente, limpido, cristallino, terso, nitido, diafano, trasparenza, limpidezza]
    - [opaco, torbido, offuscato, appannato, sfocato, opacità, nebuloso]

- id: it.senses.vivid
  poles:
    - [acceso, vivido, sgargiante, vivo, variopinto, colorato]
    - [sbiadito, pallido, smorto, scolorito, spento, incolore, stinto, slavato]

- id: it.senses.flushed
  poles:
    - [rubicondo, arrossire, paonazzo, roseo, colorito]
    - [pallido, impallidire, esangue, cereo, pallore, terreo]

- id: it.senses.fair-weather
  poles:
    - [sereno, soleggiato, assolato, bel tempo, bonaccia]
    - [nuvoloso, coperto, piovoso, nebbioso, maltempo, tempesta, burrasca, plumbeo]

- id: it.senses.loud
  poles:
    - [rumore, rumoroso, chiasso, frastuono, fragore, baccano, assordante, chiassoso, fragoroso, strepito, clamore,
       fracasso, sonoro, rumorosamente, schiamazzo, frastornante, rimbombante, tonante, roboante, reboante, squillante,
       stentoreo, clangore, boato, strepitare, rimbombare, scrosciare, schiamazzare]
    - [silenzio, silenzioso, quiete, silente, tacito, muto, sommesso, silenziosamente, taciturno, ovattato,
       silenziosità, sommessamente, flebile]

- id: it.senses.pitch
  poles:
    - [acuto, stridulo, squillante]
    - [basso]
  only_near: [suono, voce, nota, tono, timbro]

- id: it.senses.harmonious
  poles:
    - [armonioso, melodioso, intonato, consonanza, melodico]
    - [stonato, dissonante, stridente, dissonanza, cacofonico]

- id: it.senses.taste
  kind: scale
  poles:
    - [dolce, zuccherato, zuccherino, dolcezza]
    - [amaro, amarezza, amarognolo]
    - [aspro, acido, agro, acre, acidulo]
    - [salato]

- id: it.senses.tasty
  poles:
    - [saporito, gustoso, sapido, squisito, prelibato, appetitoso, succulento, delizioso, prelibatezza, sapore, delizia,
       ghiotto]
    - [insipido, scipito, insapore, sciapo, disgustoso, nauseante, stomachevole, immangiabile]

- id: it.senses.fragrant
  poles:
    - [profumo, profumato, fragrante, fragranza, aroma, odoroso, aromatico, profumare, olezzante, profumatissimo,
       balsamico, olezzo]
    - [puzza, puzzo, puzzolente, fetore, fetido, tanfo, maleodorante, lezzo, puzzare, miasma, pestilenziale, mefitico,
       graveolente, fetente]

- id: it.senses.hard
  poles:
    - [duro, durezza, rigido, sodo, coriaceo, indurire, irrigidire, granitico, marmoreo, rigidezza, compatto,
       indurimento]
    - [morbido, molle, soffice, tenero, morbidezza, ammorbidire, rammollire, flaccido, cedevole, molliccio, floscio,
       vellutato, mollezza, ammorbidimento]

- id: it.senses.gentle
  poles:
    - [delicato, dolce, soave, delicatamente, dolcemente, delicatezza, dolcezza, tenero, tenerezza, teneramente,
       soavità, soavemente, lieve, garbato, carezzevole]
    - [brusco, rude, aspro, duro, violento, bruscamente, duramente, aspramente, brutale, asprezza, durezza, ruvidamente,
       violentemente, brutalmente, rudezza, rudemente]

- id: it.senses.smooth
  poles:
    - [liscio, levigato, vellutato, levigare, lisciare, levigatezza, setoso]
    - [ruvido, scabro, rugoso, ispido, grinzoso, increspato, ruvidezza, scabroso, rugosità, scabrosità]

- id: it.senses.sharp
  poles:
    - [affilato, aguzzo, appuntito, acuminato, tagliente, puntuto, spigoloso]
    - [smussato, spuntato, arrotondato, rotondo, tondo, ottuso]

- id: it.senses.raw
  poles:
    - [crudo]
    - [cotto]

- id: it.senses.ripe
  poles:
    - [maturo]
    - [acerbo, immaturo]

- id: it.senses.fresh
  poles:
    - [fresco]
    - [raffermo, stantio, avariato, marcio, rancido, putrido, guasto]

- id: it.senses.wild
  poles:
    - [selvatico, selvaggio, brado, feroce, selvatichezza, indomito]
    - [domestico, addomesticato, ammaestrato, mansueto, docile]

- id: it.senses.cultivated
  poles:
    - [coltivato]
    - [incolto]

- id: it.senses.naked
  poles:
    - [nudo, svestito, spogliare, svestire, denudare, spoglio]
    - [vestito, vestire, indossare, abbigliare, rivestire]

- id: it.senses.shod
  poles:
    - [scalzo]
    - [calzato]

- id: it.senses.hairy
  poles:
    - [peloso, irsuto, villoso, capelluto, barbuto]
    - [glabro, calvo, imberbe, pelato]

- id: it.senses.tide
  poles:
    - [flusso, afflusso, affluire]
    - [riflusso, deflusso, defluire]

- id: it.senses.land
  kind: scale
  poles:
    - [terrestre, terraferma]
    - [marino, acquatico, marittimo]
    - [aereo]

- id: it.senses.heavenly
  poles:
    - [celeste, celestiale, divino, ultraterreno, spirituale]
    - [terreno, terrestre, mondano, materiale, carnale, corporeo]

- id: it.senses.diet
  kind: scale
  poles:
    - [carnivoro]
    - [erbivoro]
    - [onnivoro]

- id: it.senses.leaves
  poles:
    - [sempreverde]
    - [caduco, deciduo, caducifoglio]

- id: it.senses.fire
  poles:
    - [incendiare, ardere, bruciare, divampare, infiammare]
    - [spegnere, estinguere]

- id: it.senses.flood
  poles:
    - [piena, inondazione, allagare, inondare, alluvione]
    - [magra, secca, siccità, prosciugare, drenare]

- id: it.senses.wax
  poles:
    - [crescente]
    - [calante]

- id: it.senses.curly
  poles:
    - [riccio, ricciuto, crespo]
    - [liscio]

- id: it.senses.fair-hair
  poles:
    - [biondo]
    - [bruno, moro]

- id: it.senses.fresh-water
  poles:
    - [dolce]
    - [salmastro, salato]
  only_near: [acqua, lago, pesce]

- id: it.senses.wind
  poles:
    - [ventoso]
    - [calmo]
