format: 1
description: Shaded grey facets
credit: Francis Picabia, Udnie (1913)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Francis Picabia, Udnie (1913)
  weight: 1.0
  code:
    fingerprint: daba269e8523e6b6
    picture: a89925d18b5f2573
    ks: -10
    style-size: 512
    values: |
      TLOzP+j4qj6QHkg/PGgyP8rCoD4QZEA/CtkBP6BHkr1+Zt0+4HmZPzRaTUDIrpA/2BYUP3IPtL5M
      AKI+QLhcvmMrdD/6aLU/80CqP2tRzj/mB2A/QVYPP0wiWr7khBw/bpsFQPsJbT9EUNU+cORXP0g6
      2j5giyY/FOCFP2GJeD9/GTc/YllcP/6B0T6YnkY/9MihPiZ1ST8ATPs9uIqOP3bmYj8bExA/2Nx7
      vm09Sz8dxyA/6BwZP9wlbD+ISLQ+tCRnP/J9Ej9KYlA/ZXNVP8K/hj8qo1c/d27uPz0OTT+QNGQ/
      9BuZvmS+zT452mc/xH7rPnSEUz8bhSg/nmIVP4duqj8UrU8/4M9tPzxT3T9iyIg+jteOP1yGCj8W
      NQw/y9GDP4Dyyj7DoBw/2CpKPwRuMj99x2c/7ioLPzAFZT/I0GI/F2QPPxzMWT9Rnky/LWo4QB9R
      gj9gsAo/9LWIPugjfj6oSxVActgQQKnHTT/AC88+piJdPyvQID/JPSu/qP8zPsqkYz+MiW0+mmxc
      P9bd3T/8MUw+4AAgP0InjD+OEmM/3BVnP4oH5z7ElVI+2LFYPki68T6DrFk/ydVrP5pmfT8B+lg/
      HiwiP2u4hT9Ipak+gHvcO0QQeD8uNTg/LkdfPyjRcz9ojgU+1A9dvoRnFD/Q0wU/DNiLP6b1ND9E
      aWU/eECpP8L6kj9CWf0+ft0wP3585D6Qko09vv6gPwy4kj6FzqI/pJwrPk87SD+4fBo/MpsXPwju
      nD6x5lk/72kIP4ij3D0KALM/mx23v3VCCD++dno/GDZwP7wsiD8qFPg+QxxvPzL3pD7+4Mo/9GMu
      P4zzjz/QiAU+F/4hP5HRaj+DKIA/yTiCv1jdTj+csD4/yKP7Pqq6IT8qxGM/kpyyP36mzj9IHdk/
      KyeZP5r9Kz9vczk/aK8LPkyZVz8NBp4/5MRcP8afGD+sVQk+4w0/P2RGVT8e6RJANR0CQDMRSD++
      WPM+FMjqPvcEkz/6WkQ/p/uNP2bSyj7EESM/tJbBPh5+Jj+u7OI+og0gP8GjUT+FFm8//lfRPqvm
      Hz9e5AA/hDQzPxgKJD+jTzE/WTQOP0zuhT9o1IE/NLrtPvbPEz+WPx4/MmnMPtwkIT+Irbg+JFmY
      PtKD9T5I1TE+vEcvP+yAAz/QjT8/GM73Pt6XCD9YQ8o+nC3+PhpcFT8GBe4+f8cEP/67ND+YD+4+
      mgYSP9A2JD58/2U++LKoPpmsdT8omFQ/m80JPwBxVD9OQfE+2k5OP3gSCT/egQQ/1edEP7ofJz8y
      lZU/gENxPxaM0z4YWo8+HDoLPzPIAz+19xU/QAaiPtiqgT8yqf8+SRkKPxAq4D5NBxc/Aq8sP6yY
      tz6/LTw/cDD3PkAbRj40VfI+gt64PrzQ5z5WjdE+QWEBP+FxFT++ZCA/gMRbPwqpDj+yHak+pl/V
      PnTEKT/0Uk0/trALP6AhLD9zDAY/eC0SP1Y9/T5EUgI/kGK3PvjlCj/RuTc/NBLMPhzXIT9rbWk/
      LEIGP66nVz/2D9M+Y9k8P67VMj+KmQs/3k7VPu7XKD8DsCQ/IHXnPnJPGD+guQ0/5k/vPt6FKT9k
      its+Zm3+Plzu7j793jE/oN5IvXiXjT5c0yM/GHIfP2iIcj8kLAw/HmobPyWyMz9eKPc+XkyKPnSc
      7D6hXBI/wuW/Pma1ED+zDRk/wle7PlR1Kj+U3zQ/+ptXP1ELDD88sy0/BAAqPxYPRz8b+F4/vIlq
      P6hbUz8u9w0/Bg07P+wzOT9cTSg/anIuP3o5WD+ZqGI/AUuWPzQWhz/s40M/a0BoP4DYPj/NvlQ/
      PYGMP7gYOD/SLUc/CYMRPyYdIz/4lXI/LjsSPwC0CD/vvnM/A50NPx6nXD/i/zU/NXpFP3HWZj9C
      WSs/ol9wP8kiXD/k51I/Al6IP8WEQD84Els/qM47PxafHz8w9/Q+TUcEP4aNJD94nU4/RjZpP/O2
      Yj9QN3E/AOpIP9NbRT8ghV8/vjogPy5dIT8rClc/ks42P/IW8z4sBZA/KHpEPyrrOD+A/S8/5qZa
      P4Xsfj/G8zw/Qld1Pz9paD98OCw/RoaEP1bPRj+4FHc/xhtNP5uwkT8g+i0/vuxTP2oOIT8STEo/
      RFwQPwjBLT+BBWU/9wQbP+EPKT/l+0A//5mfPwOTOz/2rkU/lxd9P6/TXz8L1yo/8SVaP5ePXT93
      +m8/8nw+P5VfMT9Zs3k/llljPzInMD8QszM/g0Y/P1RdDz+Th3Q/oBqCPxMChz+g1Gc/+t1FP7tR
      HT+cKC8/a2RVPziFaD+AgyM/uHIvPxP1Oz8kcWo/Hu53Pz0CfT/3DS4/wmY4P/jaNz/UoTo/kmtu
      PyraWj/nF2s/GHFXP8ytWj9qsBg/yHNaP/Q6Tz+uCDM/VG0gP/SHQT/s4lI/No0zP3E6TD+ytS8/
      CTAIP0C9Bj9AnIw/GNg4PyDKCz+XdXk/vNJ2P9wqVD+Sazw/tQaIP2rVMz+wo0k/kvA3P1UjYj8y
      up0/FjE7PwDCLD9IVQ8/fkJzP7pnFD+1b2I/IrTjPqHPiD/W6hM/lT8VP0wAMz/wAzs/LfQXP02B
      VD8eWV8/iLxzP7p9Dj/03lo/lgUnP74Rdj+Ke00/4aIqP7b5Cz9Klj4/ns5fP5OzUD/RtTs/NRBD
      P7abLD+kHzM/j4M/P2U/MD/1GV0/7gcqP1uqDj99emk/Z7xwP59zNj84fSM/9pI8P5z4Uj9aTyM/
      nv9kP0PrRj/QOC4/dmxUPzyuWT8qbD4/2Ks5P8Ja9j5ZhHI/7IexP8/6mD921F0/2NYfP5D3WT+7
      ukE/PIwlP3ssYz/UduA+WOQ2P+BZYj8gmTs/0DkWP7p7Qj+BlCw/knRYPzfmST9PUEk/duo0Pzhu
      mD+nBnk/VfNWP7wiTj+Qmkk/gMUgPypxcD84rio/As4sP/RqOj/ohXs/NGAOP3UUVT8LCTs/Nl1E
      P1DC/j6idT0/ZGtBP7wrCj+/TQs/RLsqPyWUNz/pB5Y/hK4wPxYaSD9MoS0/xTwRPwj4dj9R6zA/
      yuNuP2Qghj9pbjI/ju9/P2l+az9x/EQ/CrmcPlpI0T6BvhQ/CAS7PuwjED/+dBM/qIa8P+6Z8j5u
      HQA/9wq3P4QOBT9Oxuw+Qn2tPkb/uD6isqk+wLYRP9YAB0COF0E/orcJPzrynj78nl4+kHcpPgAr
      ZT+fblM/Zs0MPx1lmT8S8zM/UHh1PgBd/z2q5qE+NKhJP3Lhhj9/6gA/FiJYP0AOWj7S83A/wCgK
      Ppon1j7+DME+0XAmP6BZIj6JxwM/CvKrPoDXrj16P/c+sNx+PvCaWz706KE/WAWOPog9UD+iW5s+
      KFKyPgxPSz4wxG8+iv8kP+KJuj5O9Pw+egTbPoowRT/Ct00/ArZUP5qFXj/XV0I/OpwHP0DXpT8A
      kF0/5zprP1pgNj/fHJE/Vj5hPxKuxT58LUI/5oMmP947Zz+KTr4+tCBEP2q6DD/stl0/qDilPpq6
      Uj8skpU/GUtNP09VDT/gTJs/GkqIP+YyuT9yzi8/1PpKP22Ojz/sQj8/mOAqP7jaRj+if+Y/tumr
      P35IAz9aKhI/WMVxP5ZjBz80skA/qYJxP2ewDD/TbmQ/zhkbP1lySD/AXow/1H4XPxkAND9HMLM/
      5OaQPsbBRz9jxb0/IiI5P8AMqj6D0pQ/fsILPx+MND+ghBQ/xMJuP3py5D4S/Fw/3OcDPwQIUj++
      5Hg/uGkcP5NoKj9wjio/kqFCPzrAuz5UyTg/S8BgP8J6SD9QAyA/aqX9PsJjWj9OXLc+NGunP54l
      hD+4ssI/BsqgP9yvSz+w3G0/M8VeP750/z74XBg/T8WFP20alT91X5k/3/aSP7Eamj+Q6jM/sKeI
      P7JTWj8VWAI/LmYuP9x7cj9DajI/tvKNP+aSlT81RIM/YB6zPljVyT77S4k/PY9CP8a7Uz97RZM/
      9oWEP4DRVT8R55c/waGIP+U4ND9wx50/jBDHP4xJsD940yo/H8F3P0CvOj/bmBg/7BJNP32XrD9s
      FSA/a8tNP2imHz8MlFg/WVBWP8mYKz/BBqA/vnQiPyLIDT+P6Jw/ikSFP+qUID/+0IA/wL+QPt5E
      uT7kbfI+CD+6PvJWEz+k2HE+BLByPkCXyDwkbqQ+sBDGPQgAnz4cv6c+ANAxu6xr7D6AOh29ADDE
      u9hR+z3Qo+0+wBb8PmD7kz3K/Ns+5hywPh4Ilz44bVI+hIKrPqIzrT7AkgW9gPWQPxgIFz5QFZ49
      Jp/0PkgVEj7jTao/sJSRPx3kbz8rEYE/FE+aP9VMMj+jEZM/UhwHP0Rrzj9sAfc/ptbxP/1kfz+V
      H3U/uvG7P65Eoj+IDm8/Fk4PP6QegD8s8fU/joOZP/zOaT+8BNE/NUGCP8xyjz/qPWs/J6mfP4a6
      oD/BQq4/GRm3P9wNaz6fT6I/akW4P0g6gb3FzCe+INkqvkxMqD4V3dk9e0nPPWvPoj1ZxPK9cD5d
      PORlMT7DbpE9HdmgvTKCJz46cWC8WuELPUigqL6kNGK++ZAEPDOmLr18W7u9AO07vjcMs7xnbpe9
      Dr4GvX+hhD7Qxx+9mVkavh62Br6D79i8oe9EveE8GL3uvZY846X/vQjYyT70WaW97/AxPWtQoz1D
      6nG9NfRPPtUfDL4oJyS9343xPUznp73/m4C9mX4zvk6mIr4msRY95JQCvi27m7sZ85u9eWV6Pdk/
      Ej4agac++VrxPRNxR7xrBnC9OfUSPauQr701TyW+TNmKPG6aL75R5k29vHZkvn0QDD2hzKc+x0Zq
      Pnff+LyVagS+kvnOPQX6cDxuLBK+kgHrvT/YazuZ1Nu9u0c4vf9mFj/EKt68qcjmPZrFq71TobM8
      x+AuvXIrFz0OCf891jLuvWXYgTum27O+9sIZPPcQTD0FGpG9gubyvSdmmT7NyIU9LQiwvVDB5b2f
      oNC9LHXtvTV2sbxDAZi+fLbdvVI2ib1cc0o9qhOKPmt5Fj26Jx4+Ss92voUIgj68BSi+I54TPA0r
      iL3tdR8+YnnzvUkQyr7WT6S+48evPsY70b54Xmg+CamAvWoirL7Gs+K9jokCvjHeIj4Zqf8+IF8M
      Pk1FRj4HIgC+rbk1vZtHEb5LPj0+7ZQ3vqVhbr6feR0+WTUoPkBOZL3RKAU+6j28vuAvhb5z3w8+
      5WYNvmi8kb6WQQe+LVykvO/LFT6vPsO96IA9vjJRgL63i1Y8duGUPZkEHz55GHK+/WmkvpfFHb64
      c2m+spFjvtzf8r01Azi9Z4gtvjf/1b3ftBS+f1irPZtXkr6fqzq+zIsYvtBCTL7QCJu+vXcpvqoW
      lL0PZjK+avWMvtcEMrygKni+108AvjeMur1ILSO+nA8oPTEe0D2c/wa++2PKvebfDT4fVdy9eVKP
      vgPzsbw2XxS9X/0evqX1Wb52Yt89LpGiPFnvOj63kf681USivZmrtD2mqzi+nUW5vV3Ovb71Vkc9
      yKs9vkIPgz1pFx2+f9NTPjT9dr5FLI2+sxaDvc7e4r0d/iW9OzR0vlxSib6DHo6+jRJJvaUU2Dw+
      98i9JVlwPSUkZT42k7S9zNa3vGk/hb4+o8m9cM5rvlIrpr2L2wG+EhdaPEugFr3zhqa9Ak/YveBv
      BL03sxO+FiKXPV1Sbb4E3xy+8Ef6u/0bcL4yVxI9La9RvjfeRr5J5Xq+MaLcvRuuzb1KQaI8E+SZ
      PLKmEDwoXnO+iyWPvukZAr6uaji+ZX8bvmPc0b2cUyq+6SfVvQ2KXb0mmyW+Ov5BvoZ7HT5zn0++
      1kqrvUrqCL3r3QS+VEEqPRpfqr00sTC+tls7vmuA9Loor1s+xjX3vZdZD76zQ409C5vsvBStcLzZ
      hbS+tj1UvgAFYjlKkC89sdHIvb4fm7x4pA++lvpXvmW/pT3d+yK+8LaOvg1nE7wQeUO9lL7APbOA
      3r0PCUm+OcxGvrSX0jx5F2q+O6UoPdEvPb3wD0S+NBByvohrHb5LF/o6O3mdvOYUUb508vy9KgJY
      vCp1Xb7NHq+9AZqsvdNYar5YLgG+alR3vjIdi736FyS+7nMlvill5715mpy9bUCHve4QTb7w0DK+
      U6DrvLRmRD3Y7ca9/A7nvJk8/r0roAG+lD3OPLcvTL7BvSa9P750PSHWKr5ShMe8ajKBvl5sDb6Y
      Ube9VzHmvAFz7730m9G9VLjivZ9NnL60Om29CP5Tvbmw8Lw1L3G99ItCvieM4L1ysJ69RD6mveyP
      WL6IT4G9XVd0PU7IQr7MnyK99GD4vUUaI77Pcw2+y47rvTxqYT3E9oy8wwqtvcpXbb71Tue9Qso3
      vbhBpTyATvK5+R7zvb0f3r29Xpq+Ii8BvlDr8LzWTie+kckOPm6llb6mV+e9RYZcvuGTAj1EE0O9
      afgOvSfhtL2tIcK9dmvzvVCVYb4KURS9cFw7PBCsCL6Mf5q9paiMvtJNLb4W24++wNEivKsCzL1S
      49S9AbTjvPxb6byHyhY+meONPK0QV75s4fw8taCHPh2MXL4ZbJg+2og3POfkcj6YK9y8cBzqPnWV
      +T0hHiY95H8PvqW1t71Obt28+Aeivoav1byWReA9TQXvvLzT0zxk0xS/8/dZPkPy870BPCs9+FUZ
      vsBior7rR2E9vpHru35maD4C1ca9se0BPnmJ4L3cg4M8Y4sRPjnApj6idR4+T2TDvFs2ij7xL7q9
      WeTRvR1RrT1Alac9D60rvXVPwD41K3W+p0pcPiadvL05JBU81ZVuPhUBsz5XQiO9QBbvPX9xLD6Z
      XLg9NJILvRTi9byIib49PPmSOwsBzT3HSBw+ch4kPsvTW763aho+owbuvd0M/rx4sZy+3TmBvkoB
      8b3vCWO9gvI4PKJ3xT5Ir8i9B0AAPtKgjL5FWBy/S1O3vSGuwz5rUuO+kv0YvYA9a75nSbk91r9P
      vz2fkL4C672+bSR0Psz1Zb4Z6Es9fOBAvpUhkL7RUa89syXzvqo1Qr07IAa9uX0rvvRmor5Fuf+8
      XQK5vjWZmL47+cO+ANY4vhMWmL4xqnW+56ZWvmjVIr4nUOO+/IzYuzC6tbyJg4e+QcdcPrO/zL5Q
      KYS9uJ8fvUaXN747mRC/zA9FPA5/nb5A9VG+dGDGvi3+x74oQq2+O057vnWWQT4ExLq+Yqydvky9
      W7yCdw++Ehshvjfdg74UMI2+AMBpvnoE2DycHFs+SVPyvVtMVL5sgA4+bWsjvlLPb73Vxgw8edyG
      PrfxXb5TfMo+Z0pBPgyImb1Y0NE8hs6cvJwNyj52rCa80IHdPTd2Uz5tHRk/ENHOPD0RLj4ecaU+
      LNgpPjg4obyAHkO+9vmAvcwptrxH8sq9hb7SPQXYHj6ReyC/+dm6vbcdaT64bR6+URLjvVzP8L2v
      9ZW9AE/LvZmKa76zFqE+N3HYvki1oj3t/Mu8mfy+voCiJD5UI1k9iHWSvPm+LDtHv4O94O2yPUHW
      Jb0gg3496wqYvuLzPj72xFi+ywLaPkbQ0j0S49E+r/o2vdOlAD3hhyu++nPDPpHsJD6R7zK+O3At
      vvvzW72wL4Y+x8o+PmftjL7Z9jO+BVCFPmkJz76AZPq+PermvSt5H75ym66+EmnMvMlDqj5H62i+
      qK83vqb9Cz9hW3c9VzXVviyZ2b3vpEW+F1r/PYo6Bz+cp0g+soojvhVRMT9y1M08q6lxPa8vLb6I
      1i2/mEIdvw8Svryf+lQ9n59GvvklFr+i/dG++nyqPjJxOT1J5Qi//HxrvubaYr9YSzu+1ktrPj67
      lz2Fdm69xAsjvzgQfL6yFbM+Ylxtvz9ZAb+4O4s9TJVov2/Nqz6NydY63nruvpIuN78j0ca+P8CA
      v4Roe76Kmp6+pMEyPnqqWL6+F1g+GLsDPkqj5D0YuwM+hDsyPkPbBj5Ko+Q9Q9sGPqNkPD7++tY+
      52TYPksv0z4=
