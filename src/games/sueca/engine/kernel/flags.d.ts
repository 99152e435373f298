/** Defined only in the training build. */
declare const TRAINING: i32;
