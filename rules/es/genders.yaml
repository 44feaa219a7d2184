# The gender of Spanish nouns. rules/MORPHOLOGY.md explains the notation.
frame: Hablan de _ .

endings:
  m: >-
    o aje ete ote grama ema isma oma asma ate ite ute ble ile che que ambre imbre ismo ante ente tor dor drama orama
    oide
  f: >-
    a ción sión xión gión nión stión dad tad tud ez umbre sis tis triz ie icie idez lud ecida
  common: >-
    ista cida iatra crata nauta peuta dista iense
  open: e d z is zón ión

words:
  m: >-
    día mediodía mapa planeta cometa clima idioma drama panorama dogma enigma estigma paradigma magma trauma reuma
    karma pijama puma tranvía sofá papá papa yoga tequila vodka pesticida insecticida herbicida fungicida gorila panda
    koala cura patriarca jerarca aroma síntoma diploma fantasma plasma entusiasmo diafragma análisis énfasis
    paréntesis éxtasis oasis apocalipsis psicoanálisis chasis cutis tenis iris país anís pez ajedrez jerez arroz lápiz
    maíz matiz tapiz barniz desliz cariz cáliz disfraz antifaz altavoz haz capataz avestruz regaliz tamiz albornoz pie
    puntapié ataúd laúd alud talud césped ardid abad récord avión camión guion guión gorrión embrión bastión sarampión
    escorpión centurión aluvión ion anfitrión corazón buzón tazón pezón tropezón caparazón armazón hombre nombre padre
    coche aire arte baile borde bosque cine viaje deporte detalle golpe informe límite lote monte norte sur este oeste
    parque peine perfume puente diente ambiente accidente incidente continente cierre desastre timbre postre vientre
    cobre sobre sable cable valle traje bronce dulce enlace avance alcance balance romance trance índice cauce sauce
    roce goce cruce cese pase envase desfase fraude alarde conde duende auge eje jefe bache tope escape príncipe
    volumen régimen orden margen corte recorte importe soporte reporte transporte pasaporte aporte resorte estandarte
    baluarte contraste desgaste coste ajuste chiste poste horizonte semestre trimestre lastre cofre azufre pesebre
    tigre cráter uniforme relieve enclave declive héroe molde realce percance vértice apéndice pronombre renombre
    sastre encuadre descuadre arrastre buitre instante restaurante diamante volante elefante guante estante semblante
    talante carburante calmante componente ingrediente expediente antecedente precedente inconveniente recipiente
    coeficiente torrente ente frente presente oriente occidente detergente remanente excedente aliciente nene desmadre
    folclore folklore ébola sida buda cava escriba vale debe mapamundi telegrama cromosoma malestar enjambre chantaje
    engranaje desenlace empalme deslinde desplome derrumbe desarme arranque disparate traspié jarabe adobe esquí
    jinete cadete monje gendarme duque fraile bebé café talle esperma mantra clítoris arcoíris califa interrogante
    mega ser bien amanecer anochecer atardecer saber parecer proceder haber mal poder placer deber solar pilar pesar
    querer
  f: >-
    mano foto moto radio libido polio seo dinamo expo crema yema gema flema diadema broma goma paloma loma toma asma
    lista pista vista revista entrevista conquista autopista arista amatista reconquista calle llave nave nieve clave
    ave noche leche gente mente muerte suerte parte fuente corriente serpiente pendiente vertiente patente constante
    variante incógnita simiente lente tangente vacante resultante carne sangre fiebre liebre mugre hambre madre
    comadre torre tarde base clase fase frase sede nube ubre urbe plebe higiene índole mole prole catástrofe pirámide
    elipse hélice laringe faringe esfinge falange gripe estirpe peste hueste élite elite cohorte fe efeméride
    hipérbole debacle chance psique cúspide superficie dote contraparte red pared sed merced vid lid salud luz voz paz
    cruz raíz nariz vez nuez hoz faz tez coz perdiz lombriz codorniz interfaz razón sazón hinchazón desazón picazón
    comezón sinrazón cerrazón rebelión opinión flor labor coliflor sor piel miel hiel sal cal col cárcel señal
    catedral sucursal moral postal espiral vocal capital central editorial final semifinal filial multinacional
    credencial diagonal terminal pastoral imagen virgen sien crin ley grey tribu tos res mies diabetes caries crisis
    pelvis bilis praxis sintaxis metrópolis web app wifi bici peli tele mili uni suite boutique masacre medianoche
    quema sartén patronal variable integral circular vertical horizontal demo ratio quimio pyme sirvienta mansedumbre
    raigambre pelambre tilde sierpe liendre podredumbre chusma estratagema zalema apotema diáspora directriz
    adrenalina ong intranet cerviz testuz tesitura sobrepelliz consonante covid retoma doma metrópoli sífilis webcam
    perpendicular yugular contrarreloj contracorriente ingle crecida yihad hemorroide tiroides vorágine sílice pose
    agravante atenuante eximente carcoma maroma redoma aeronave astronave epidermis dermis necrópolis acrópolis
    marisma
    problemática temática transversal visual comilla mañana suma trata señorita entrada salida subida bajada llegada
    caída mirada llamada retirada parada medida bebida comida vuelta propuesta respuesta apuesta
  common: >-
    estudiante cantante habitante participante representante visitante dirigente paciente agente adolescente docente
    delincuente amante inmigrante emigrante migrante manifestante comerciante fabricante militante ayudante asistente
    integrante aspirante solicitante votante donante contribuyente residente creyente oyente pariente descendiente
    superviviente sobreviviente combatiente suplente gerente teniente comandante vigilante gobernante navegante
    viajante caminante tripulante concursante traficante narcotraficante simpatizante denunciante demandante atacante
    asaltante contrincante oponente disidente indigente inocente ignorante principiante practicante hablante
    acompañante ocupante remitente ponente pretendiente confidente insurgente farsante postulante informante
    anunciante cliente protestante firmante joven testigo modelo piloto miembro soldado líder portavoz rehén mártir
    cónyuge cómplice intérprete detective conserje artífice consorte profesional intelectual criminal rival fiscal
    oficial corresponsal comensal liberal radical homosexual heterosexual bisexual transexual gay responsable culpable
    contable pobre rebelde salvaje cobarde menor mayor superior familiar militar auxiliar titular escolar canciller
    mánager fan chef huésped aprendiz imbécil civil colega atleta guía espía policía indígena idiota hipócrita
    camarada compatriota patriota psicópata sociópata homeópata autodidacta centinela escolta hincha recluta pirata
    poeta profeta israelí marroquí iraní iraquí estadounidense canadiense belga croata maya azteca vietnamita general
    coronel sargento almirante cónsul árabe noble fiel mortal nazi persa inca celta cineasta entusiasta forense
    aborigen dibujante terrateniente demente guardaespaldas gilipollas chofer chófer industrial comercial
    extraterrestre hindú saudí nicaragüense costarricense regente hacker okupa gimnasta déspota nómada proxeneta
    pederasta burócrata logopeda sintecho semejante compareciente declarante recurrente reclamante querellante
    litigante causante figurante feriante maleante mendicante negociante pasante paseante transeúnte viandante yonqui
    guardia guarda bachiller zombi magnate alférez monarca
things:
  m: modelo piloto miembro testigo titular auxiliar radical civil comercial general total agente componente
  f: guía policía guardia escolta
senses:
  capital: {m: dinero patrimonio fondo caudal riqueza finanza inversión recurso, f: ciudad urbe metrópoli sede}
  orden: {m: disposición organización secuencia armonía estructura, f: mandato instrucción directriz decreto consigna}
  frente: {m: vanguardia alianza coalición fachada, f: cara rostro cabeza sien}
  corte: {m: incisión tajo herida interrupción ruptura suspensión, f: tribunal séquito juzgado}
  cura: {m: sacerdote párroco clérigo, f: remedio tratamiento curación terapia sanación}
  pendiente: {m: arete zarcillo joya, f: cuesta ladera declive desnivel inclinación}
  cometa: {m: astro asteroide, f: juguete papalote}
  editorial: {m: artículo columna, f: empresa sello imprenta editora}
  final: {m: desenlace conclusión término fin epílogo cierre ocaso, f: partido eliminatoria campeonato}
  margen: {m: borde espacio límite beneficio diferencia, f: orilla ribera}
  cólera: {m: epidemia enfermedad peste, f: ira furia rabia enojo}
# The words after such a noun that settle its gender, whatever it replaces.
complements:
  orden: {m: día llegada prioridad preferencia importancia social mundial natural,
    f: pago compra cobro transferencia trabajo detención arresto captura búsqueda registro alejamiento protección
    desalojo desahucio embargo expulsión juez judicial ministerial militar caballería}
  capital: {m: social inicial riesgo trabajo, f: provincia país estado región comarca provincial}
  corte: {m: luz agua pelo tráfico suministro carretera calle, f: justicia apelación rey real penal constitucional}
  frente: {m: batalla guerra combate popular común}
  final: {m: feliz mes año semana curso vida historia, f: copa liga campeonato torneo}
  margen: {m: error beneficio ganancia maniobra tiempo seguridad, f: río}

examples:
  m: problema día coche análisis sistema árbol avión dolor
  f: mano casa crisis costumbre flor imagen leche canción ciudad broma
  common: estudiante periodista testigo joven
