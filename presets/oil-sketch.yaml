format: 1
description: Oil brushwork in the footage's own colours
credit: Vincent van Gogh, Wheat Field with Cypresses (1889)
model: csb-slim-1
strength: 1.0
keep-color: 1.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, Wheat Field with Cypresses (1889)
  weight: 1.0
  code:
    fingerprint: daba269e8523e6b6
    picture: de97d7ab001b7bfc
    ks: -10
    style-size: 512
    values: |
      XmK1PzBHzj4cDEE/H481P56ypT7ai0o/ZPkKP2Dt8b1Yvrc+VEyaP7dcE0BVhY8/U04hPyxfXb6K
      uZ8+qD48vpYDcj9lq7M/41OsP/Ymvz+6XFc/zjQRPw56iL47hkM/bnIGQJDZdj8MHpA+WiNgP4Ku
      zT5Uaig/lsXPPzyMuz4GQCk/HPxgP8yObD7A3Vc/jpulPpruQz/Y8vU9OoKMP61LXz9iMRE/EIZB
      vt6cRj+ImGk/0BwfP1B5aD/Ynsw+p6A5PwhNFj+ldUU/vQ1cP6gagD8olZE/QhflP9XjRj/VDGU/
      6prePjC1yz4gsGE/Rg3pPlSxTD9R1kA/KOoPP9z5sD9QKVI/5vhtP1Fd0D/y040+fFaLP+/yFD/+
      2Uo/G950P1DQ1D6qdhw/wv9NPxSaND9mAmo/gu0DP1H/Wj8Eh1w/CHoTP6srST/GWLK+o2rLP9Ru
      hD92mAY/hpkJP8BUUD6/ZgVAmoQKQLHaQz8glrg+S1VrP6IvLz+u3fq+sPtnPtxRXz9uoYU+SvBY
      P6Lkvz+Mkns+NuiIPzAZgj9OnmU/sOSGP+6+6D70KF4+WLxUPhBZ+z6CLlY/CN5mP5uuaj9yFC0/
      mhIoP042hD/+Epg+YKSdPE9Ofj8nBDQ/a5d0PxYeYj8QfYw+fEpsvpSSGT/pewg/Vu6YP3QfND90
      Smc/jt2nP4KPkj/ere4+WagvP9pq8j6Q8aM9EramP4JGmD7U3ag/2NPbPVuBOD/fsC8/IaAZP1Z4
      oD7WQV8/oBMMPwDYcz1MRbY/5/Sqv7zeAj/SgVc/HQVrPyCghj/SJ/Y+0LZ1P/AcmT7ad+A/4GIa
      P5zBjz+gb+I9N486P9hfdT/5Y3w/PI1qvyshTT9gGFQ/2W8IP3zLIj95W1g/j815P6CCzj97drs/
      RyaYPzN4Kj8REUQ/QHwUPAQMWT9KnKc/JPt+P9RgJD9EMkc+Uq8wP5RjYj96DtY/f0EZQIFFUD+m
      k+I+2C7jPqJ3lT826Us/tMm1P1yTuT7NVyw/B8YdPygGJD8uSiw/LP8hP4ArZT+0gCA/+l3KPoAj
      PT/y0AA/HMB6P57QJT9fpy4/ON4YPptwmj/ct4c/7vYiP0rxPD92gCc/s0MHP1WAgD8m+uc+gAYN
      P5FAAD+0JbM+sLVRP4jARD+mzls/YhEfPyVzQj/gwDA/vlAhP8a/Aj+kly0/izUMP7KjID/iQQ0/
      AXwBP49GLD/c+6c+IAMYP1yBMz8o5h4/MJjgPh4+LT8whx0/3XtOP/LHBj+oji4/QvlDPy8KRT+D
      52I/HOSiPgx5RD98TDA+EnHfPkq8PD+nuFI/ceMAP7D9fj9qeDE/vH0JP7TTpT4SljQ/3N81P/hi
      Dj/sMNY+ZuY3P7EXMz8BahM/6JMQPxwX7T4vMC4/bNG4Pi5bEz/zDWY/hKOuPk00Jz+ChgI/Tncr
      PyJFLj/OUCc/nibvPoaGRD8c4zw/SgMVP+PQMz+65Ok+8uOfPigzHj849Vk/7NVSP/7yVT/WfUM/
      suICPxEgaj/kb0U/jHZVP/jnMT8oBgM/7woQPwjA2j6oveg+xLvVPiU6SD+UKzk/kC4NP4OuVT98
      X+0+CM6qPhiSET82h/I+PS4NP/z4qj5w504/UMxCP3aaAz88APc+zqYRP6KtSz8kvxc/GBbqPqC0
      Ij/iMgw/yI5fPoSA6z78ggo/o/QXPyLaFT/oYSE/rlFoP5AtPz9A5r4+LIs+Pxir1D696IY/acGK
      P97w1z6nzi0/ed5TP4kSdT/yDzw/nhUNP6rIJz8oeIg/KnSHPwSNhT+3G0M/5OhEP4KdSD+/xWk/
      w2arP90LWD8v/W8/5gz5PuvrUD8101o/qgoqPyx2Iz/o4nc/SNc3P1JDYj9+QwQ/wYZfP9YkPj9M
      RmA/XMxgP+DEJj+2pV8/RktwP90Qbz+Yjyk/aSBRPxfOOD+gLyM/QWEzPycmPz8GH0k/zipaP49j
      Qj++JYI/AyxnP1tCaj8aFkY/eU4gP/SyIj+SqUY/MJoaPxRc/D5wXHc/JcM5P1DbVz/sHBI/kW1S
      P2IyRD+0UzQ/AJlzP3sZZT9cIxI/1YqKP1jQOj93d2Y/F0lTP46TnT99uAk/dw5KPyq0IT9YlSs/
      spgVP3KmND8n8jI/KHEwP8nUHT/XxDQ/7q+6P5+SPj+3tnE/iiZHP2OYWD8tTCQ/MjV/PwQsdz+7
      M3Y/Uk4zP2CtMj8OPVk/4mBEPzonGj+OwSI/YkhRP1yoMD9gBWw/WfuBPzm1fD8jeTM/3wNQPy4s
      OD/gijw/4iQjP+MuZT/PYoE/Os4nP25JTz+ccmM/csszP17bXz/oAzc/IhMqP5boSD+7qS4/cgtT
      P5LTiz/tv2s/OZ5UPwm2bD+43A8/RoogP8IFaD8G/zA/SJMuPzg1Ez+Yc2w/9lM7PxgDVD85EIc/
      FUgqP8g61j768pg/vrxEPwYtUj+NZoA/SzZYP8WUcD8bGEE/msBHP2B1Mz+AuXE//nZaP5oafT/G
      5ko/MfFMP29MUT/YOzk/BD04P9fYAz+Mfm0/IAFBP1OHfT8UTTo/1vlhP+aaED9aeCw/lJYYP8G6
      gD96Mlg/3PZ9P0ENJD8cYFs/lpcePwKpcj8+Fzw/CT1HPyLoLD+YZE4/9FVWPxy9BT+b1EY/MZRJ
      P5QZNj9OOjw/YkszP07vUj/uxWs/6CAgPycaHj9by1s/+aOGP5fqPj/mshY/HkRvP2YDQT8CPuQ+
      3R5mP291NT8Twis/lSAwP8RsaT+stVg/jCksP6EyTj/ePnE/kXmkPzx5hT82jYc/BXUsP/KiLT9F
      nkE/ilIeP6EIej+uxTM/VLk4P993fD9g6Tg/MoUnP6qkRz8mdR8/oOh3P1JtTD9cKlc/y+ddP51k
      gD+1ZIw//jo9P2hRSz/a40w/po88P0NShj+SlkM/p7xDP2kbJT/Yc3s/oTEfP+U+LD9Zmj4/NjMu
      P5AjNT/GWTo/1NIiP2dQJj+60AE/DmMfP8dCOz/qa4E/8FNLP4ZtSj+erjI/2GURPx6PhD8ZSyY/
      XqGtP4TSOD+yqEQ/holLP2Occj/0ei8/XcoZP0p3gD8mOj4/61hMP4uhaD9KXcA/openP1vZUD9t
      +T8/ndmtP58wHT+sFaw+QGNMPx/oUD9dTIQ/GElWP5AAGECeemQ/0YlNP2v+ez+O93o/xlwiP/z5
      XT+Bn4E/nJArP5WalT9VNog/dYeMPzg62j5+t2E/oi1XPxcinT9/jSw/MtusPyaY8T7p578/jOJX
      PyTzgD8skSg/qXNuPxKtOj/s4S8/YQBoP0RVZT+5sHY/AO6CPwxOZD7AuJw/6uwKPwPUmT8ADy0/
      Z5mPP7eLlD8IvMU+lASMP8aN2j7+vUk/DGsfPzHahz8ihF0/qrNSP1cqcj8K+Ic/T88zPzTiiz8O
      Xos/p85uPzuaLj/o64M/TAlnP91nEz9O4EY/SCVzP/NCKz/Q8jU/Sv1wP14vTD8A3mQ/nb6nP/C5
      Wz/EZ6c/05tjP4YXKD8It4w/niCBP03Cnz9dzFU/ePyFP1o0ez+AMGk/fIsrPwbDhT8c/f4/VrbR
      P+EXED+laRk/AdoRP2u7ST85IE4/5VXIP8PnTD8YHT0/cLwuP+I3lD+4IVs/+4mSP1eKfD8jQZQ/
      8wAyPyLbLj9G1D4/EkciP2JRST+/haM/bK8MP6CrND9XBJM/vrhwP2CGwD7+SSg/stziPiCOgT80
      BCE/lfgqPw4CMD90c2E/Mt5eP45iOT8cMmE/uc6dP48Lij+4tJY/qKxqP6TFWD869Ds/vxbGPwul
      iD+LU4U/FaBXP2BGLT/6YGg/j+OZP6abjz+ZlIM/i39sP4C2iD/Mu6Q/r2KNP+uvzz/pb3s/FiOB
      Pwg6dz8tWCc/eEEeP+09jj9n9VA/TyXJP1SCzD9EdpA/jgTwPuS22z68X5U/4StFP8/EqD8KxlY/
      yrFyP4zIJj+HC5A/yro8P2+UYD9gh7E//wWRPwZxUj9aVvc+Mn9UP/Bz/z7O/xc/MNdyP8VPtz+L
      p2E/H1V0P8mDOD+qFGk/eqvQPqJgLD/zRHw/aNI1P7nKbD/vNZs/q9uVP2SlVz/eK0w/+OoFPx1k
      VD9oW5I/ddipP5brPD8UKR8/ioPcPkhN9j1yynE/HqgaP1TOBT/YmqI+6tT6PgCxIj9U760+5J8N
      PyrXij5yPqk+I68/P3B7Bz+eF0A/LFhQP+GEZz/6CbY+XvMVvxIDaj+suzM+BSF7P+LnGj8w94u+
      egYHP2Si9D58+LM/NFvfPxAqiT9aX0w/9/eOP4a5dz9Cwo4/hM1XPxsPrj8f1xFAfen2P/90qT9v
      tZ0/mOFPPzHrkz/GISM/wBikPQV9aD8a0/s/QI+0PyT3Cj/O86M/8BWpP6qdkj+j/0s/dHsKP4HF
      tD8va1g/x7YWQP6I0D86PKo/FovCPwGOKD3Qf+u93ZU8PWPpdT00oys9EC0ZvpWEkr2xJCG+2RFc
      vkCcSj9xTdi8tQ8XvblO2jzmSwE9Ts8mvc6Par4k1WC+aBZFvrisEj4yvjg9BAu+PGZd6T1QYAu+
      jsXYPA3imj6ZPT890OZOvoiWAr6tq7+8fnC8POiLLD08Btq8Y5kLvnG3pD3HtkK+tfvwPWxLUb5O
      QXE+38+tPcDzSr0XHYu+uSEivYId1j3hEvW9+gemvXuLW77v4pY7ns4LvrG39L07/Oi9CnvmvXQM
      Hjxvino+TQaMvlJs3T3WEw0+mB0TPp9C2DxQ1Ke+dhj4Pd6nQL4c1qU90eU3vqsNZb1PqcU9s4az
      vYGbAb5ltZG985T4PWpHgz3xs9881aV6vkBqnr38u3y9R0kWPAthIj6b7cQ9ab/ZPUz1A7xYrp48
      Y/ZfvHQNOr5G85q9a4myO+qvE751etm+vUpgPbx2EL2zWzI9mNBMvlylKz7PhAU+0YkavpFZQL7W
      ppC9joNxO7gRlL02xs+9HNRdvSxvZb1aPj49MgtPvVxayz04Nh4+BkWZvlqQjz51t+m8A5vwPbzt
      Ur3QQ8U9yu3cvSwwSr0NobG+jxhbPvZftL7yezI+K/Czvaxdgr5hVAa+ZyD4PDp8Ij6I/5I+RDUq
      PceoXj241QO+oGMuvXgPkr2xSzc9FoNTvmtn/L0y9vE+w+nWvbAIZ7toxqY7lIKHvsjDN74a06O9
      y9G2vcmVrr2YGdE9uK8Evi4dtrxzAym+u7bivJxGd77ANra9U42LPTcERz1bk1C+sXg6vlBxODsR
      f1y+xVT0vflTW75ct4M7/BTBvaI1x70nX6u94Mk4Pi8nh74Hl16+W0VevmjgA77VWcu+0IK4vTOj
      qL1EFJi+KJEOvnd8Fb3m6TO8KPkxvmZXM709u6w8l67VPaZx7z30+U693JE2vppXVr0fW06+S5mA
      vnQkXz2uN5s9/y8/vneknL6cDlE9SFMxvWOogD3zzq+9LpkDvu3s1T3D8VK9aPcuvlCYrb6F1bG9
      LmuAvnCd6Dw0are9BIMaPftZD74HnsO+hOT4vWsMC76o14c97RyyvVaxJL7tJVy+zHcnvn0XOL1L
      RPO9YhmTOyzGfz3ROm29GX37u8giRb105Py9ppPPvfkmIb6yZzO+zxVcvLCixbzKZHC9wfq7vRYj
      /71BBxa+8fmHvWsdhL5cXnW+GrIcPBy/Mr5GCT0+tMeMvRriSr7YYyW+QpjPvpxcm70qp/G8Whym
      vYq/5r2zcIa+SsfCu/qDFb5X3dy9OkMmvrRWgb7/pym+54RCPew1Mb7LlCe+Lf6Dvgiz2z0h1y+8
      DsPcvcRSGLuM3Mq9dhv3PTAhtr05Rru9wO9/vjTGNj7S31s9qEq0vYJa9r0qn6q8BdqCuwk2Bj4Y
      PPO+tSmAvawJiD3DbGw+sr7GvWsxab3ZcgW9k1Qwvl5sob22Uga+981QvvNG4T2bkbI9AQOdvWjY
      dr2Ga7a8yhG2va3J6L14qoW+TgonPcXNnz2Bf4C+1PI0vmjEizy3wQu9hWYyvZbMWL78nC29xpIq
      O8iNa75H3gq9d8iJvDZvML7J0JS9W3Jivu3IIT1V0Ry+wfqxvdkE9705Fiy+jm6/vQvk9b3D3UC+
      OoUEPamxyj3lPym8Y2SNvCFHFb0lUcO8KSj+u7CAob1gqYy9l3iIu3gYab2mCYa8tDiPvqSSX756
      hTq+TwayvLhw8r2pdcW9lQQQPQr7nb7GU8i8jnNivQYDVb3BJrG97AknvXLAvb2He1u+Uba7vaAR
      NL59/yO9dbwwPtuRGb7p8nQ8L+J/vRtaqr1iZZq9z9f9va4J+z2jymw91auMvQ155b3I0jq+22I3
      vNPzabzrAX48nLxGPFI5Sbwb6ia+XAoBvlJpNzwpkQu+fWCEPnQzRL78+3e+CsZKvkhmJb3j90E7
      T8uQPMGGT77YAyQ9mcDCvSiTN75AaGc73Dawvfw/Er7P0k49I3BFvlk29r3NnVW+VJhyvfzU9D3e
      iQy+U8jZO+xEJr0FZgA+6Y6evcmJR718JBe6Ul6dPpmEdr2eWG897Bh/Ps09Vj500hM+SIOGPhg9
      jD4rCJM9dDAlPoq/1L2FoOi9eqEbvz+4Xb2yL9G+zPOrvqJyWL7KfG+9IeYXPhBXAz7/+5g+xlQc
      vX0XmL6FkLI9sHqavKRwnT5lkKi+507UvRC4gL5BoH++zgnjvfisET5gg6E+3zGyvobJY71sH1w+
      1psMvrYdDD22POc9px1HvoLegT7uPgC+o2XAPbepNz19+bY9LAn+PfTnyT3LHWe+XmDePUh2wjzy
      Ldu9MmgdvV7QLz6+Izi+hB71vQlm7L1u5CE+GlgRPXILQj6AAI89rXM5vq3zL74xyJe+7J6Vvklq
      aL26bly+51RcPlFAlD23NIW+ivk5vU+UoLqtNHm/dculvd/eXD1mXWy+qykau69+8j0U5vk8obD+
      vhK6IL7AjjW+8ucovvaK2L5fPBI+zCBOvV22g74UCuA9kPT3vWmK1L1xomG9ltVcvkg4rr4oTK08
      Bt3tvotwxL65oY6+7DAxvoO5tb4n9xu+Smg2Pqfbez3c3RW+1vC7vXw5BD44WEW+RaSYPWdMgb55
      p6e+m7WXvkNQL752eGm+N4dGvbrXQL5WPLS+lxAPPi5x8b7hR7++XbKZvkk9Ib3dEDM9LIZOvhtF
      9L3YjI++RYo8vogbR74fehs+vU8Bvoq7pz1pD4Q+o3ZvPn5S6by/K6c9Hs1BPQi2Br5Y2qs99J2i
      vd+AcL50ShA+0TVBPjdUij59egc/3UKnPgQsIj6KdhC9UoaKPhzOgr0SHgQ/bjMqvoIRHz6i1qA+
      JUl9PkYCSj1ygJS7GYcXvqJwEj6CT7e9/GYVPqtw9D16rQa/d11CvkdPQjt8A3Y94C8svrJUh72B
      q7284pmdvUxFK76lHN0+Ns0Cvo394DxjsVm+bDw6v5Tf4r0fr4Q6QwFMPT/+j7qbPD0+8IqOPkIW
      Fj0Mrz0+2fOovt1jjT0tDO28FO6BPrJdVj7SNN0+hrqbvjoIyT3+rXA7dkXhPtVafb18dEu+cTOd
      vYVxJj0Gi1Y+SyAGPj9/ab7Q0va9dBr8PdWtEr/tGwW/k2L1PMZViL62iQ++MCICPmIi8T5M/x2+
      /SF/vubH7D7jzCY9J/T0vjjt6b1Fa64732qJPhHNED+Fvw0+SOqivq4CJj/uJHS+p60BvgUzjL54
      5Ta/8Yxzv48Blj7hF3q9L/SZvsMGIr/A9uq9JY1+PoNiqj55Vq49ilywvm6kRb4s+hS/ISMVP02l
      dr5U5L2+O8Ahv03iDr+62/s+gtgpvzbEpr6rE6g8+cU5v1tQgD59iK6+hoMYPq6U/L7kroy+KIqP
      v7V3lD6dFas9OExVPh+oHb9NX1c+3obOPfRNXD3dhs49iQ09Po28Kz70TVw9jbwrPuyemD4ALgE/
      BgsVP3frDz8=
