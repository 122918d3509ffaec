// Loaded only when a game in a browser asks for phones.

export { io } from 'socket.io-client';
