// The screens of game mode, which load together once someone sets out to bowl.
import '../lane/uwo-game.ts';
import '../lane/uwo-watching.ts';
import '../setup/uwo-setup.ts';
