/** @import { Translated } from "../intl.js" */
/** @import { text as english } from "../text/sea.js" */

import { counted, listed, nth, plural } from "./counting.js";

/** @param {number} place */
export const ordinal = (place) =>
  `${["primer", "segundo", "tercer", "cuarto", "quinto", "sexto"][place - 1]} lugar`;

/** @param {number} amount */
export const spaces = (amount) => counted(amount, "casilla");

/** @type {Translated<typeof english>} */
export const text = {
  refusals: {
    already_asked_to_end: "Ya pediste terminar la partida.",
    not_asked_to_end: "No has pedido terminar la partida.",
    bot_cannot_vote: "Los bots no votan si se termina.",
  },
  tasks: {
    motto: "Inventa un lema para este puerto y proclámalo con orgullo.",
    forecast: "Da el pronóstico marítimo de mañana para la habitación en la que estás.",
    launch: "Bautiza el barco de quien juega después, con un breve discurso.",
    postcard: "Lee la postal que una gaviota mandaría a casa en vacaciones.",
    foghorn: "Imita la sirena de un barco que intenta no despertar a nadie.",
    last_meal: "Describe lo último que comiste como si fuera un tesoro de las profundidades.",
    nearest_object:
      "Levanta el objeto más cercano y explica por qué ningún barco debe zarpar sin él.",
    compliment: "Dedica a quien juega después un elogio digno de un almirante.",
    anthem: "Tararea un poco del himno de esta isla. Lo compusiste tú.",
    odd_crate: "Cuéntanos qué hay en la caja más rara de tu barco.",
    ferry_delay: "Anuncia que el ferri sale con retraso, y da una excusa buenísima.",
    knot: "Inventa un nudo. Dinos cómo se llama y para qué sirve.",
    crab_wave: "Muéstranos cómo dice adiós un cangrejo.",
    stamp: "Describe el sello que deberían imprimir en tu honor.",
    ship_jobs: "Dale a cada jugador un cargo en tu barco.",
    walrus: "Pide el almuerzo con voz de morsa muy educada.",
    holiday: "Inventa la fiesta mayor de esta isla y cuéntanos cómo se celebra.",
    top_story: "Da la noticia del día, en directo desde un charco entre las rocas.",
    shanty: "Improvisa dos versos de una canción marinera. Rimar es opcional.",
    new_fish: "Has descubierto un pez. Ponle nombre y describe sus costumbres.",
    lighthouse: "Haz de faro durante cinco segundos.",
    damp_cargo: "Pide perdón, de corazón, por una carga que llegó algo húmeda.",
    law: "Dinos la única ley que habría en tu propia isla.",
    bucket: "Véndenos un balde con un agujero.",
    bottle: "Di, en unas cinco palabras, qué mensaje meterías en una botella.",
    ice_cream: "Inventa un sabor de helado para marineros.",
    directions: "Explica cómo llegar a tu cocina como si fuera un tesoro enterrado.",
    whales: "Saluda a la mesa en el idioma de las ballenas.",
    packing: "Nombra tres cosas que te llevarías para pasar una semana en un faro.",
    pep_talk: "Dale ánimos a una medusa nerviosa.",
    crows_nest: "Describe lo que ves desde lo alto de tu mástil.",
    salute: "Inventa un saludo secreto para esta flota y enséñanoslo.",
    gulls: "Cuéntanos qué dicen de verdad las gaviotas.",
    tide: "Imita a la marea que sube y luego se arrepiente.",
    review: "Haz una reseña de este viaje y dale de una a cinco estrellas de mar.",
    ships_pet: "Presenta a la mascota de tu barco y confiesa su única manía.",
    thanks: "Dale las gracias a alguien de aquí por algo pequeño.",
    proverb: "Completa a tu manera el refrán: «A mar en calma…».",
    limpet_race: "Narra, como si fuera un gol, el final de una carrera entre dos lapas.",
    flag: "Describe la bandera que izarías en tu mástil.",
    got_away: "Háblanos de aquel pez que se te escapó. Exagera.",
    captains_log: "Lee la página de hoy de tu diario de a bordo.",
    wind: "Ponle nombre al viento que te vuela el sombrero.",
    special_delivery: "Di «traigo un paquete» con alegría, con miedo y como en una telenovela.",
    lullaby: "Canta un verso para arrullar a una foca con sueño.",
    destination: "Nombra un lugar al que te encantaría navegar y di por qué.",
    safety_talk: "Da las instrucciones de seguridad a los pasajeros de un barco de papel.",
    octopus: "Recomienda un pasatiempo a un pulpo con la tarde libre.",
    famous_for: "Dinos por qué es famosa esta isla. Nadie puede comprobarlo.",
    toast: "Propón un brindis por quien va más lejos de la meta.",
    land_ho: "Avista tierra tras cuarenta días en el mar.",
    soup: "Inventa la sopa del día para la cantina del puerto.",
    something_blue: "Busca algo azul cerca de ti y cuéntanos cómo lo trajo la marea.",
    sea_serpent: "Mándale un audio corto a una serpiente marina que no contesta.",
    constellation: "Bautiza una constelación y explica cómo guiarse por ella.",
    bicycle: "Explícale a un pez qué es una bicicleta.",
    grand_title: "Concede a quien juega después un título nobiliario con al menos dos «de».",
    book: "Dinos el título del libro que escribirás sobre este viaje.",
    purring_crate: "Pon la cara que pondrías si la caja que llevas empezara a ronronear.",
    address: "Inventa una dirección tan remota que hasta tú suspirarías.",
    engine: "Imita el motor de tu barco. No es un motor normal.",
    lost_and_found: "Dicta un aviso de objetos perdidos para una sirena despistada.",
    sound_of_home: "Dinos un sonido que te haga sentir en casa.",
    medal: "Condecora a quien jugó antes que tú y di por qué.",
    dream_house:
      "Eres agente de bienes raíces: véndele al cangrejo ermitaño la casa de sus sueños.",
    dialect: "Enséñanos una palabra del dialecto local y úsala en una frase.",
    prediction: "Predice, con cariño, qué hallará mañana en la playa quien juega después.",
    museum: "Inaugura el único museo de la isla y describe su única pieza.",
    gale: "Cuenta hasta cinco como un capitán en pleno temporal.",
    letterbox: "Dinos lo mejor que ha llegado, o podría llegar, a tu buzón.",
    cloud: "Convence a una nube de que llueva en otra parte.",
    choir: "Dirige el gran final de un coro de pingüinos.",
  },

  settings: { tasks: { label: "Retos", option: (on) => (on ? "Sí" : "No") } },
  aroundOnePhone: {
    heading: "Con un solo teléfono",
    lines: [
      "Añade a todos en un dispositivo y ponlo sobre la mesa. Siéntate donde salga tu nombre.",
    ],
  },

  homeQuay: "Muelle Viejo",
  lastLight: "Última Luz",
  north: "N",
  plus: (amount) => `+${amount}`,
  minus: (amount) => `−${amount}`,
  arrived: (place) => `${nth(place)} en meta`,

  chart: {
    label: (boats) => `El mapa. ${boats.join(" ")}`,
    boat: (name, left) =>
      left ? `${name} está a ${spaces(left)} de Última Luz.` : `${name} ya llegó.`,
    whole: "Todo el mapa",
    clock: "Tiempo en el mar",
  },

  prompt: {
    label: (name) => `Turno de ${name}`,
    spin: "Girar el timón",
    laneLength: spaces,
    decline: "No comprar",
    done: (amount) => `¡Hecho! +${amount}`,
  },

  marram: {
    theirs: {
      spin: (name) => `Le toca girar a ${name}.`,
      lane: (name) => `${name} lo consulta con la boya.`,
      chandlery: (name) => `${name} está de compras.`,
      task: (name) => `${name} tiene la palabra.`,
    },
    botTask: (name) => `${name} actúa, a su manera.`,
    spinning: "Vueltas y vueltas.",
    sailing: "En marcha.",
    ending: { too_few_players: "Un barco no hace carrera. Lo dejamos aquí." },
  },

  log: {
    askedToEnd: (name) => `${name} pide terminar la partida.`,
    playedOn: (name) => `${name} sigue jugando.`,
  },

  vote: {
    open: "Terminar",
    heading: "¿Terminar antes de tiempo?",
    rule: "Se termina cuando lo pide más de la mitad de quienes juegan. Quien esté sin conexión tiene un rato para volver.",
    atOnce: "Se termina en el acto, para todos.",
    confirm: "Terminar ya",
    asked: (names) => `${listed(names)} ${plural(names.length, "pide", "piden")} terminar.`,
    ask: "Pedir terminar",
    askAs: (name) => `${name} pide terminar`,
    withdraw: "Mejor seguimos",
    withdrawAs: (name) => `${name} prefiere seguir`,
    waiting: (names) => `Falta la respuesta de ${listed(names)}.`,
    close: "Volver al mapa",
  },

  results: { total: "Total", time: (time) => `${time} en el mar` },
};
